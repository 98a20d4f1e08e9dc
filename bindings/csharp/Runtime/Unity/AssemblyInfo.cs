[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("Leeway.Editor")]
