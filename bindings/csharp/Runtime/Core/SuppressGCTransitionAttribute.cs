#if !NET5_0_OR_GREATER
namespace System.Runtime.InteropServices
{
    /// <summary>
    /// .NET knows this attribute by its name, and makes such a P/Invoke as cheap as a plain call.
    /// .NET Standard does not declare it, and Mono ignores it.
    /// </summary>
    [AttributeUsage(AttributeTargets.Method)]
    internal sealed class SuppressGCTransitionAttribute : Attribute
    {
    }
}
#endif
