[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Leeway.Unity")]
[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Leeway.Editor")]
