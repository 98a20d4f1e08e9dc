using System;
using System.Runtime.InteropServices;

namespace Leeway
{
    /// <summary>Was this true a moment ago? For the ground, a wall or a combo window.</summary>
    // Each method reads the clock before the handle, because the clock may dispose this object.
    public sealed unsafe class Flag : NativeObject
    {
        private readonly Func<double> getTime;

        /// <summary>A flag with no known change.</summary>
        /// <param name="value">The first value.</param>
        /// <param name="getTime">Seconds. By default, unscaled time in Unity and a Stopwatch elsewhere.</param>
        public Flag(bool value = false, Func<double> getTime = null)
        {
            this.getTime = getTime ?? DefaultClock.Now;
            LeewayFlag* created;
            Check(Native.leeway_flag_new(value, null, null, &created));
            handle = (IntPtr)created;
        }

        /// <summary>The size of a snapshot in bytes.</summary>
        public static int SnapshotSize
        {
            get
            {
                CheckLibrary();
                return (int)Native.leeway_flag_snapshot_size();
            }
        }

        /// <summary>The value now. A change is stamped; a repeated value changes nothing.</summary>
        public bool CurrentValue
        {
            get
            {
                bool value;
                Check(Native.leeway_flag_get(Handle, &value));
                return value;
            }
            set
            {
                if (told != AsTold(value))
                {
                    double now = getTime();
                    CheckTimed(Native.leeway_flag_set_at(Handle, now, value));
                    told = AsTold(value);
                }
            }
        }

        /// <summary>When the value last changed; null before any change and after <see cref="ForgetHistory"/>.</summary>
        public double? LastChangeTime
        {
            get
            {
                bool known;
                double time;
                Check(Native.leeway_flag_last_change(Handle, &known, &time));
                return known ? time : (double?)null;
            }
        }

        private LeewayFlag* Handle => (LeewayFlag*)handle;

        /// <summary>The current value. A null flag is false.</summary>
        public static implicit operator bool(Flag flag) => flag is not null && flag.CurrentValue;

        /// <summary>Sets the value with an event's timestamp, which must be on this flag's clock.</summary>
        public void SetValueAt(double time, bool value)
        {
            told = Told.Unknown;
            Check(Native.leeway_flag_set_at(Handle, time, value), nameof(time));
        }

        /// <summary>Whether it has that value now, or the last change is within the window.</summary>
        public bool HadValueInTimeWindow(bool value, double timeWindow)
        {
            double now = getTime();
            bool had;
            CheckTimed(Native.leeway_flag_had_value_at(Handle, now, value, timeWindow, &had), nameof(timeWindow));
            return had;
        }

        /// <summary>
        /// Whether it has that value now, and has had it for the duration or since before any known
        /// change. For debouncing.
        /// </summary>
        public bool KeptValueFor(bool value, double duration)
        {
            double now = getTime();
            bool kept;
            CheckTimed(Native.leeway_flag_kept_value_at(Handle, now, value, duration, &kept), nameof(duration));
            return kept;
        }

        /// <summary>Forgets the last change and keeps the value, so that a window is used only once.</summary>
        public void ForgetHistory() => Check(Native.leeway_flag_forget_history(Handle));

        /// <summary>Writes <see cref="SnapshotSize"/> bytes: the whole state without the clock.</summary>
        public void Save(Span<byte> destination)
        {
            fixed (byte* bytes = &MemoryMarshal.GetReference(destination))
            {
                Check(Native.leeway_flag_save(Handle, bytes, (nuint)destination.Length), nameof(destination));
            }
        }

        /// <summary>Returns to a snapshot. A bad one throws, and changes nothing.</summary>
        public void Load(ReadOnlySpan<byte> snapshot)
        {
            told = Told.Unknown;
            fixed (byte* bytes = &MemoryMarshal.GetReference(snapshot))
            {
                Check(Native.leeway_flag_load(Handle, bytes, (nuint)snapshot.Length), nameof(snapshot));
            }
        }

        private protected override void Free(IntPtr released) => Native.leeway_flag_free((LeewayFlag*)released);
    }
}
