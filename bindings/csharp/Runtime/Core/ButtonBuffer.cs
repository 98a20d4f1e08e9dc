using System;
using System.Runtime.CompilerServices;

namespace Leeway
{
    /// <summary>
    /// Names one press, as a plain number that fits in a network struct. It means something only to
    /// the button that gave it and to copies of that button, and rolls back with them.
    /// </summary>
    public enum PressToken : ulong
    {
        /// <summary>No press.</summary>
        None = 0,
    }

    /// <summary>Was it pressed a moment ago, and is that same press still held?</summary>
    // Each method reads the clock before the handle, because the clock may dispose this object.
    public sealed unsafe partial class ButtonBuffer : NativeObject
    {
        private readonly Func<double> getTime;
        private Told told = Told.Unknown;

        /// <summary>No press was made since the last one was consumed, so a poll can find none.</summary>
        private bool isSpent;

        /// <summary>A button that is up.</summary>
        /// <param name="getTime">Seconds. By default, unscaled time in Unity and a Stopwatch elsewhere.</param>
        public ButtonBuffer(Func<double> getTime = null)
        {
            this.getTime = getTime ?? DefaultClock.Now;
            LeewayButton* created;
            Check(Native.leeway_button_new(null, null, &created));
            handle = (IntPtr)created;
        }

        /// <summary>Seconds for which the latest press has been held; 0 once it is released.</summary>
        public double HoldTime => HoldTimeAt(getTime(), nameof(getTime));

        private LeewayButton* Handle => (LeewayButton*)handle;

        /// <summary>
        /// Moves the button. Up to down is a press, which stays pending after its release. A
        /// repeated value changes nothing, so polling is safe.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void ChangeState(bool isDown)
        {
            if (told != AsTold(isDown))
            {
                ChangeStateAt(getTime(), isDown, nameof(getTime));
            }
        }

        /// <summary><see cref="ChangeState"/> with an event's timestamp, which must be on this button's clock.</summary>
        public void ChangeStateAt(double time, bool isDown) => ChangeStateAt(time, isDown, nameof(time));

        /// <summary>
        /// States the real position without making a press, and drops a pending one. For focus loss
        /// and the end of a pause.
        /// </summary>
        public void Resync(bool isDown)
        {
            Check(Native.leeway_button_resync(Handle, isDown));
            (told, isSpent) = (AsTold(isDown), true);
        }

        /// <summary>Whether a press is pending and within the window. Spends nothing.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public bool Peek(double timeWindow) => !(isSpent && timeWindow >= 0) && PeekAt(getTime(), timeWindow, nameof(getTime));

        /// <summary><see cref="Peek"/> at a given time on this button's clock.</summary>
        public bool PeekAt(double time, double timeWindow) => PeekAt(time, timeWindow, nameof(time));

        /// <summary>
        /// Like <see cref="Peek"/>, and clears the pending press either way. Call it only when the
        /// action is possible, or it throws early presses away.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public State Consume(double timeWindow) =>
            new State(this, isSpent && timeWindow >= 0 ? PressToken.None : ConsumeAt(getTime(), timeWindow, nameof(getTime)));

        /// <summary><see cref="Consume"/> at a given time on this button's clock.</summary>
        public State ConsumeAt(double time, double timeWindow) => new State(this, ConsumeAt(time, timeWindow, nameof(time)));

        /// <summary><see cref="HoldTime"/> at a given time on this button's clock.</summary>
        public double HoldTimeAt(double time) => HoldTimeAt(time, nameof(time));

        /// <summary>True until that very press is released.</summary>
        public bool IsStillHeld(PressToken press)
        {
            bool held;
            Check(Native.leeway_button_is_still_held(Handle, (ulong)press, &held));
            return held;
        }

        private protected override void Free(IntPtr released) => Native.leeway_button_free((LeewayButton*)released);

        private protected override void ForgetAnswers() => (told, isSpent) = (Told.Unknown, false);

        [MethodImpl(MethodImplOptions.NoInlining)]
        private void ChangeStateAt(double time, bool isDown, string timeName)
        {
            Check(Native.leeway_button_set_at(Handle, time, isDown), timeName);
            told = AsTold(isDown);
            isSpent &= !isDown;
        }

        private bool PeekAt(double time, double timeWindow, string timeName)
        {
            bool pressed;
            CheckTimed(Native.leeway_button_peek_at(Handle, time, timeWindow, &pressed), timeName, nameof(timeWindow));
            return pressed;
        }

        [MethodImpl(MethodImplOptions.NoInlining)]
        private PressToken ConsumeAt(double time, double timeWindow, string timeName)
        {
            ulong press;
            CheckTimed(Native.leeway_button_consume_at(Handle, time, timeWindow, &press), timeName, nameof(timeWindow));
            isSpent = true;
            return (PressToken)press;
        }

        private double HoldTimeAt(double time, string timeName)
        {
            double seconds;
            Check(Native.leeway_button_hold_time_at(Handle, time, &seconds), timeName);
            return seconds;
        }

        /// <summary>What <see cref="Consume"/> found. The default value is no press.</summary>
        public readonly struct State
        {
            private readonly ButtonBuffer button;

            internal State(ButtonBuffer button, PressToken press)
            {
                this.button = button;
                Token = press;
            }

            /// <summary>The press, to keep in a struct that cannot hold a reference.</summary>
            public PressToken Token { get; }

            /// <summary>Whether there was a press within the window.</summary>
            public bool WasPressed => Token != PressToken.None;

            /// <summary>True until that very press is released. It asks the button each time.</summary>
            public bool IsStillHeld => button != null && button.IsStillHeld(Token);
        }
    }
}
