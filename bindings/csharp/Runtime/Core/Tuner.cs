using System;
using System.Runtime.InteropServices;

namespace Leeway
{
    /// <summary>
    /// Tells which windows would suit the player. Assign it to the <see cref="Jump.Tuner"/> of
    /// up to 64 jumps at once. It never changes a decision.
    /// </summary>
    public sealed unsafe partial class Tuner : NativeObject
    {
        /// <summary>The bins of a histogram, 10 ms each.</summary>
        public const int HistogramBins = (int)Native.LEEWAY_HISTOGRAM_BINS;

        /// <summary>The samples of the timeline, 10 ms each.</summary>
        public const int TimelineSamples = (int)Native.LEEWAY_TIMELINE_SAMPLES;

        /// <summary>A tuner that has seen nothing.</summary>
        public Tuner()
        {
            LeewayTuner* created;
            Check(Native.leeway_tuner_new(&created));
            handle = (IntPtr)created;
        }

        internal LeewayTuner* Handle => (LeewayTuner*)handle;

        /// <summary>Everything, as plain text for a console or a bug report.</summary>
        public string Report() => Text(Native.LEEWAY_TEXT_REPORT);

        /// <summary>Three lines: the losses, and advice on each window.</summary>
        public string Summary() => Text(Native.LEEWAY_TEXT_SUMMARY);

        /// <summary>Such as "18 ms too late". Empty before the first miss.</summary>
        public string LastMiss() => Text(Native.LEEWAY_TEXT_LAST_MISS);

        /// <summary>One of the counts.</summary>
        public long Count(TunerCount count)
        {
            uint value;
            Check(Native.leeway_tuner_count(Handle, (uint)count, &value), nameof(count));
            return value;
        }

        /// <summary>Writes how many honoured, or missed, presses were off by up to 10 ms, by 10 to 20 ms, and so on.</summary>
        public void Histogram(TunerSide side, bool honoured, Span<uint> destination)
        {
            fixed (uint* bins = &MemoryMarshal.GetReference(destination))
            {
                CheckSide(Native.leeway_tuner_histogram(Handle, (uint)side, honoured, bins, (nuint)destination.Length), nameof(destination));
            }
        }

        /// <summary>How many more or fewer jumps there would have been with a window of up to 0.25 s.</summary>
        public long Predict(TunerSide side, double timeWindow)
        {
            long change;
            CheckSide(Native.leeway_tuner_predict(Handle, (uint)side, timeWindow, &change), nameof(timeWindow));
            return change;
        }

        /// <summary>The smallest window that honours this share of attempts; null while there are too few.</summary>
        public double? Suggest(TunerSide side, double share)
        {
            bool enough;
            double window;
            CheckSide(Native.leeway_tuner_suggest(Handle, (uint)side, share, &enough, &window), nameof(share));
            return enough ? window : (double?)null;
        }

        /// <summary>Writes the last four seconds, oldest first.</summary>
        public void Timeline(Span<TunerMarks> destination)
        {
            fixed (TunerMarks* samples = &MemoryMarshal.GetReference(destination))
            {
                Check(Native.leeway_tuner_timeline(Handle, (uint*)samples, (nuint)destination.Length), nameof(destination));
            }
        }

        /// <summary>Adds what another tuner has counted, so that several playtests give one report.</summary>
        public void Merge(Tuner other)
        {
            Check(Native.leeway_tuner_merge(Handle, (LeewayTuner*)HandleOf(other, nameof(other))), nameof(other));
            GC.KeepAlive(other);
        }

        /// <summary>Forgets everything that it has seen.</summary>
        public void Reset() => Check(Native.leeway_tuner_reset(Handle));

        private protected override void Free(IntPtr released) => Native.leeway_tuner_free((LeewayTuner*)released);

        private void CheckSide(uint status, string parameter) =>
            Check(status, status == Native.LEEWAY_ERROR_UNKNOWN_QUERY ? "side" : parameter);

        private string Text(uint which)
        {
            byte* text = stackalloc byte[(int)Native.LEEWAY_TEXT_SIZE];
            Check(Native.leeway_tuner_text(Handle, which, text, Native.LEEWAY_TEXT_SIZE));
            return Text(text);
        }
    }
}
