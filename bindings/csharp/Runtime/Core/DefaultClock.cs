using System;

namespace Leeway
{
    /// <summary>The clock of a ButtonBuffer or a Flag that is given none.</summary>
    internal static class DefaultClock
    {
#if UNITY_2021_3_OR_NEWER
        // The float Time.unscaledTime steps by 8 ms after a day.
        internal static readonly Func<double> Now = () => UnityEngine.Time.unscaledTimeAsDouble;
#else
        private static readonly System.Diagnostics.Stopwatch Watch = System.Diagnostics.Stopwatch.StartNew();

        internal static readonly Func<double> Now = () => Watch.Elapsed.TotalSeconds;
#endif
    }
}
