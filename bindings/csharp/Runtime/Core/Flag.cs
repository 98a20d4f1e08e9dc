using System;
using System.Runtime.CompilerServices;

namespace Leeway
{
    /// <summary>Was this true a moment ago? For the ground, a wall or a combo window.</summary>
    // Each method reads the clock before the handle, because the clock may dispose this object.
    public sealed unsafe partial class Flag : NativeObject
    {
        private readonly Func<double> getTime;
        private Told told = Told.Unknown;

        /// <summary>
        /// When the library last said that the other value lay outside a window, and that window.
        /// Until the flag changes, asking again later gets the same answer. NaN if it has not.
        /// </summary>
        private double missedAt = double.NaN, missedWindow;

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

        /// <summary>The value now. A change is stamped; a repeated value changes nothing.</summary>
        public bool CurrentValue
        {
            get
            {
                if (told == Told.Unknown)
                {
                    bool value;
                    Check(Native.leeway_flag_get(Handle, &value));
                    told = AsTold(value);
                }
                return told == Told.True;
            }
            [MethodImpl(MethodImplOptions.AggressiveInlining)]
            set
            {
                if (told != AsTold(value))
                {
                    SetValueAt(getTime(), value, nameof(getTime));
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
        public void SetValueAt(double time, bool value) => SetValueAt(time, value, nameof(time));

        /// <summary>Whether it has that value now, or the last change is within the window.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool HadValueInTimeWindow(bool value, double timeWindow)
        {
            if (told == AsTold(value) && timeWindow >= 0)
            {
                return true;
            }
            double now = getTime();
            bool missed = now >= missedAt && now <= double.MaxValue && timeWindow == missedWindow && told != AsTold(value);
            return !missed && HadValueAt(now, value, timeWindow, nameof(getTime));
        }

        /// <summary><see cref="HadValueInTimeWindow"/> at a given time on this flag's clock.</summary>
        public bool HadValueInTimeWindowAt(double time, bool value, double timeWindow) => HadValueAt(time, value, timeWindow, nameof(time));

        /// <summary>
        /// Whether it has that value now, and has had it for the duration or since before any known
        /// change. For debouncing.
        /// </summary>
        public bool KeptValueFor(bool value, double duration) =>
            !(told == AsTold(!value) && duration >= 0) && KeptValueAt(getTime(), value, duration, nameof(getTime));

        /// <summary><see cref="KeptValueFor"/> at a given time on this flag's clock.</summary>
        public bool KeptValueForAt(double time, bool value, double duration) => KeptValueAt(time, value, duration, nameof(time));

        /// <summary>Forgets the last change and keeps the value, so that a window is used only once.</summary>
        public void ForgetHistory() => Check(Native.leeway_flag_forget_history(Handle));

        private protected override void Free(IntPtr released) => Native.leeway_flag_free((LeewayFlag*)released);

        private protected override void ForgetAnswers() => (told, missedAt) = (Told.Unknown, double.NaN);

        private void SetValueAt(double time, bool value, string timeName)
        {
            Check(Native.leeway_flag_set_at(Handle, time, value), timeName);
            told = AsTold(value);
            missedAt = double.NaN;
        }

        private bool HadValueAt(double time, bool value, double timeWindow, string timeName)
        {
            bool had;
            CheckTimed(Native.leeway_flag_had_value_at(Handle, time, value, timeWindow, &had), timeName, nameof(timeWindow));
            if (!had)
            {
                (told, missedAt, missedWindow) = (AsTold(!value), time, timeWindow);
            }
            return had;
        }

        private bool KeptValueAt(double time, bool value, double duration, string timeName)
        {
            bool kept;
            CheckTimed(Native.leeway_flag_kept_value_at(Handle, time, value, duration, &kept), timeName, nameof(duration));
            return kept;
        }
    }
}
