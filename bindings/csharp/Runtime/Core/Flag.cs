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

        /// <summary>The library's time of the last change: minus infinity for none, and NaN until it is asked.</summary>
        private double changedAt = double.NaN;

        /// <summary>
        /// What the library has answered for one window: the oldest change that it called within it,
        /// and the newest that it did not. Only an age between the two needs asking about.
        /// </summary>
        private double knownWindow = double.NaN, oldestYes, newestNo;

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
            if (told == AsTold(value))
            {
                return timeWindow >= 0 || HadValueAt(getTime(), value, timeWindow, nameof(getTime));
            }
            double now = getTime();
            double age = now - changedAt;
            if (timeWindow == knownWindow)
            {
                if (age >= newestNo && now <= double.MaxValue)
                {
                    return false;
                }
                if (age <= oldestYes && age >= 0)
                {
                    return true;
                }
            }
            return AskAndRemember(now, value, timeWindow);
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
        public void ForgetHistory()
        {
            Check(Native.leeway_flag_forget_history(Handle));
            changedAt = told == Told.Unknown ? double.NaN : double.NegativeInfinity;
        }

        private protected override void Free(IntPtr released) => Native.leeway_flag_free((LeewayFlag*)released);

        private protected override void ForgetAnswers() => (told, changedAt) = (Told.Unknown, double.NaN);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private void SetValueAt(double time, bool value, string timeName)
        {
            Check(Native.leeway_flag_set_at(Handle, time, value), timeName);
            changedAt = told == AsTold(!value) ? time : double.NaN;
            told = AsTold(value);
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private bool AskAndRemember(double now, bool value, double timeWindow)
        {
            bool had = HadValueAt(now, value, timeWindow, nameof(getTime));
            if (CurrentValue == value)
            {
                return had;
            }
            if (timeWindow != knownWindow)
            {
                (knownWindow, oldestYes, newestNo) = (timeWindow, double.NaN, double.NaN);
            }
            changedAt = double.IsNaN(changedAt) ? LastChangeTime ?? double.NegativeInfinity : changedAt;
            double age = now - changedAt;
            if (age >= 0)
            {
                (had ? ref oldestYes : ref newestNo) = age;
            }
            return had;
        }

        private bool HadValueAt(double time, bool value, double timeWindow, string timeName)
        {
            bool had;
            CheckTimed(Native.leeway_flag_had_value_at(Handle, time, value, timeWindow, &had), timeName, nameof(timeWindow));
            OnAsked(time);
            return had;
        }

        private bool KeptValueAt(double time, bool value, double duration, string timeName)
        {
            bool kept;
            CheckTimed(Native.leeway_flag_kept_value_at(Handle, time, value, duration, &kept), timeName, nameof(duration));
            OnAsked(time);
            return kept;
        }

        /// <summary>A question about an earlier time may make the library forget the change.</summary>
        private void OnAsked(double time) => changedAt = time < changedAt ? double.NaN : changedAt;
    }
}
