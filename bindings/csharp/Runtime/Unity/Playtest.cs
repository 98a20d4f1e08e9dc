using UnityEngine;

namespace Leeway
{
    /// <summary>The Tuner of every Jump Input with Record Playtest on. It outlives respawns and scenes.</summary>
    public static class Playtest
    {
        private static Tuner tuner;

        /// <summary>What has been seen since Play began.</summary>
        public static Tuner Tuner => tuner == null || tuner.IsDisposed ? tuner = new Tuner() : tuner;

        // With domain reload off, a static lasts from one Play to the next.
        [RuntimeInitializeOnLoadMethod(RuntimeInitializeLoadType.SubsystemRegistration)]
        private static void Restart() => tuner = null;
    }
}
