using System;
using System.Runtime.InteropServices;

namespace Leeway
{
    /// <summary>Was it pressed a moment ago, and is that same press still held?</summary>
    // Each method reads the clock before the handle, because the clock may dispose this object.
    public sealed unsafe class ButtonBuffer : NativeObject
    {
        private readonly Func<double> getTime;

        /// <summary>A button that is up.</summary>
        /// <param name="getTime">Seconds. By default, unscaled time in Unity and a Stopwatch elsewhere.</param>
        public ButtonBuffer(Func<double> getTime = null)
        {
            this.getTime = getTime ?? DefaultClock.Now;
            LeewayButton* created;
            Check(Native.leeway_button_new(null, null, &created));
            handle = (IntPtr)created;
        }

        /// <summary>The size of a snapshot in bytes.</summary>
        public static int SnapshotSize
        {
            get
            {
                CheckLibrary();
                return (int)Native.leeway_button_snapshot_size();
            }
        }

        /// <summary>Seconds for which the latest press has been held; 0 once it is released.</summary>
        public double HoldTime
        {
            get
            {
                double now = getTime(), seconds;
                CheckTimed(Native.leeway_button_hold_time_at(Handle, now, &seconds));
                return seconds;
            }
        }

        private LeewayButton* Handle => (LeewayButton*)handle;

        /// <summary>
        /// Moves the button. Up to down is a press, which stays pending after its release. A
        /// repeated value changes nothing, so polling is safe.
        /// </summary>
        public void ChangeState(bool isDown)
        {
            if (told != AsTold(isDown))
            {
                double now = getTime();
                CheckTimed(Native.leeway_button_set_at(Handle, now, isDown));
                told = AsTold(isDown);
            }
        }

        /// <summary><see cref="ChangeState"/> with an event's timestamp, which must be on this button's clock.</summary>
        public void ChangeStateAt(double time, bool isDown)
        {
            told = Told.Unknown;
            Check(Native.leeway_button_set_at(Handle, time, isDown), nameof(time));
        }

        /// <summary>
        /// States the real position without making a press, and drops a pending one. For focus loss
        /// and the end of a pause.
        /// </summary>
        public void Resync(bool isDown)
        {
            told = Told.Unknown;
            Check(Native.leeway_button_resync(Handle, isDown));
        }

        /// <summary>Whether a press is pending and within the window. Spends nothing.</summary>
        public bool Peek(double timeWindow)
        {
            double now = getTime();
            bool pressed;
            CheckTimed(Native.leeway_button_peek_at(Handle, now, timeWindow, &pressed), nameof(timeWindow));
            return pressed;
        }

        /// <summary>
        /// Like <see cref="Peek"/>, and clears the pending press either way. Call it only when the
        /// action is possible, or it throws early presses away.
        /// </summary>
        public State Consume(double timeWindow)
        {
            double now = getTime();
            ulong press;
            CheckTimed(Native.leeway_button_consume_at(Handle, now, timeWindow, &press), nameof(timeWindow));
            return new State(this, press);
        }

        /// <summary>Writes <see cref="SnapshotSize"/> bytes: the whole state without the clock.</summary>
        public void Save(Span<byte> destination)
        {
            fixed (byte* bytes = &MemoryMarshal.GetReference(destination))
            {
                Check(Native.leeway_button_save(Handle, bytes, (nuint)destination.Length), nameof(destination));
            }
        }

        /// <summary>Returns to a snapshot. A bad one throws, and changes nothing.</summary>
        public void Load(ReadOnlySpan<byte> snapshot)
        {
            told = Told.Unknown;
            fixed (byte* bytes = &MemoryMarshal.GetReference(snapshot))
            {
                Check(Native.leeway_button_load(Handle, bytes, (nuint)snapshot.Length), nameof(snapshot));
            }
        }

        private protected override void Free(IntPtr released) => Native.leeway_button_free((LeewayButton*)released);

        /// <summary>What <see cref="Consume"/> found. The default value is no press.</summary>
        public readonly struct State
        {
            private readonly ButtonBuffer button;
            private readonly ulong press;

            internal State(ButtonBuffer button, ulong press)
            {
                this.button = button;
                this.press = press;
            }

            /// <summary>Whether there was a press within the window.</summary>
            public bool WasPressed => press != 0;

            /// <summary>True until that very press is released. It asks the button each time.</summary>
            public bool IsStillHeld
            {
                get
                {
                    bool held = false;
                    button?.Check(Native.leeway_button_is_still_held(button.Handle, press, &held));
                    return held;
                }
            }
        }
    }
}
