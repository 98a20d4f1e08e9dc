namespace Leeway
{
    /// <summary>Games stop time both for hit-stop and for menus. The two differ in length.</summary>
    public static unsafe class HitStop
    {
        /// <summary>The longest hit-stop, in real seconds.</summary>
        public const double MaxSeconds = Native.LEEWAY_MAX_HIT_STOP;

        /// <summary>Whether a stop of this many real seconds was a pause, which should end with a resync.</summary>
        public static bool IsPause(double seconds)
        {
            NativeObject.CheckLibrary();
            bool pause;
            uint status = Native.leeway_stop_is_pause(seconds, &pause);
            return status == Native.LEEWAY_OK ? pause : throw NativeObject.Error(status, nameof(seconds));
        }
    }
}
