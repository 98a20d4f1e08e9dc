using System;
using System.Runtime.CompilerServices;

namespace Leeway
{
    /// <summary>Learns of the time that a game gives its Jump.</summary>
    internal interface IStepWatcher
    {
        void BeforeStep(double delta);

        /// <returns>The part of it that has not been counted yet.</returns>
        double BeforeSkip(double delta);
    }

    /// <summary>
    /// Should the character jump on this tick, how, and is the jump held or cut? It needs no clock:
    /// equal inputs give equal results on every platform.
    /// </summary>
    public sealed unsafe partial class Jump : NativeObject
    {
        private Told told = Told.Unknown;
        private readonly IStepWatcher watcher;

        /// <summary>A jump that is airborne, with no grace and no press.</summary>
        public Jump(JumpPreset preset = JumpPreset.Action)
        {
            LeewayJump* created;
            Check(Native.leeway_jump_new(&created));
            handle = (IntPtr)created;
            Check(Native.leeway_jump_apply_preset(Handle, (uint)preset), nameof(preset));
        }

        internal Jump(IStepWatcher watcher) : this() => this.watcher = watcher;

        /// <summary>Sets the coyote time and the buffer time, or tells which preset they match.</summary>
        public JumpPreset Preset
        {
            get
            {
                uint preset;
                Check(Native.leeway_jump_get_preset(Handle, &preset));
                return (JumpPreset)preset;
            }
            set => Check(Native.leeway_jump_apply_preset(Handle, (uint)value), nameof(Preset));
        }

        /// <summary>Watches each step, if not null. Take it off for ticks that a rollback repeats.</summary>
        public Tuner Tuner { get; set; }

        internal bool WasToldDown => told == Told.True;

        private LeewayJump* Handle => (LeewayJump*)handle;

        /// <summary>Moves the button, from events or by polling. A repeated value changes nothing.</summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public void SetButton(bool isDown)
        {
            if (told != AsTold(isDown))
            {
                Check(Native.leeway_jump_set_button(Handle, isDown));
                told = AsTold(isDown);
            }
        }

        /// <summary>
        /// States the button's real position without making a press, and drops a waiting one. For
        /// focus loss and the end of a pause.
        /// </summary>
        public void ResyncButton(bool isDown)
        {
            Check(Native.leeway_jump_resync_button(Handle, isDown));
            told = AsTold(isDown);
        }

        /// <summary>Decides one physics tick.</summary>
        /// <param name="delta">The tick's length in seconds. 0 is a freeze, in which presses wait.</param>
        /// <param name="grounded">Standing on a surface and not moving away from it.</param>
        /// <param name="wall">Touching a wall that may be jumped from.</param>
        /// <param name="blocked">No jump may start now (a dash, a stun). A press waits as usual.</param>
        /// <param name="landingSoon">The ground is close below, so an early press should not cost an air jump.</param>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public JumpResult Step(double delta, bool grounded, bool wall = false, bool blocked = false, bool landingSoon = false)
        {
            uint inputs = Inputs(grounded, wall, blocked, landingSoon), events;
            if (Tuner != null || watcher != null)
            {
                return StepWatched(delta, inputs);
            }
            Check(Native.leeway_jump_step(Handle, delta, inputs, &events), nameof(delta));
            return new JumpResult(events);
        }

        /// <summary>
        /// Steps the jump and then the arc. <paramref name="speed"/> comes in as the body's upward
        /// speed, and goes out as the one to move by in this tick.
        /// </summary>
        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        public JumpResult Step(JumpArc arc, double delta, ref double speed, bool grounded, bool wall = false, bool blocked = false, bool landingSoon = false)
        {
            var curve = (LeewayArc*)HandleOf(arc, nameof(arc));
            uint inputs = Inputs(grounded, wall, blocked, landingSoon), events;
            if (Tuner != null || watcher != null)
            {
                return StepWatched(arc, delta, ref speed, inputs);
            }
            double next;
            uint status = Native.leeway_jump_step_arc(Handle, curve, delta, inputs, speed, &events, &next);
            Check(status, status == Native.LEEWAY_ERROR_SPEED ? nameof(speed) : nameof(delta));
            GC.KeepAlive(arc);
            speed = next;
            return new JumpResult(events);
        }

        /// <summary>Lets time pass in which the game took no steps, so that a press or grace goes stale.</summary>
        public void Skip(double delta) => SkipUnwatched(watcher != null ? watcher.BeforeSkip(delta) : delta);

        /// <summary>
        /// For springs, knock-back, dropping through a platform, and entering a ladder or water.
        /// Forgets all grace and ends the current jump. Call it before the step that would see the
        /// spring as ground.
        /// </summary>
        /// <returns>Whether it spent a waiting press, which the game may turn into a boost.</returns>
        public bool Launch()
        {
            bool hadPress;
            Check(Native.leeway_jump_launch(Handle, &hadPress));
            return hadPress;
        }

        /// <summary>A <see cref="Launch()"/> that the arc carries to this height: a spring.</summary>
        public bool Launch(JumpArc arc, double height)
        {
            LaunchArc(arc, height);
            return Launch();
        }

        /// <summary>A launch that becomes the current jump, held while the button is. For a pogo or a stomp.</summary>
        /// <returns>Whether it spent a waiting press.</returns>
        public bool Bounce()
        {
            bool hadPress;
            Check(Native.leeway_jump_bounce(Handle, &hadPress));
            return hadPress;
        }

        /// <summary>A <see cref="Bounce()"/> that the arc carries to this height if the button is held.</summary>
        public bool Bounce(JumpArc arc, double height)
        {
            LaunchArc(arc, height);
            return Bounce();
        }

        /// <summary>Restores the air jumps, for a spring or a pickup.</summary>
        public void RefillAirJumps() => Check(Native.leeway_jump_refill_air_jumps(Handle));

        /// <summary>As new, for a respawn. Keeps the settings, and whether the button is down.</summary>
        public void Reset() => Check(Native.leeway_jump_reset(Handle));

        internal void SkipUnwatched(double delta)
        {
            Tuner tuner = Tuner;
            Check(tuner == null ? Native.leeway_jump_skip(Handle, delta) : Native.leeway_tuner_skip(HandleOf(tuner), Handle, delta), nameof(delta));
            GC.KeepAlive(tuner);
        }

        private protected override void Free(IntPtr released) => Native.leeway_jump_free((LeewayJump*)released);

        private protected override void ForgetAnswers() => told = Told.Unknown;

        [MethodImpl(MethodImplOptions.AggressiveInlining)]
        private static uint Inputs(bool grounded, bool wall, bool blocked, bool landingSoon) =>
            (Bit(grounded) * Native.LEEWAY_INPUT_GROUND)
            | (Bit(wall) * Native.LEEWAY_INPUT_WALL)
            | (Bit(blocked) * Native.LEEWAY_INPUT_BLOCKED)
            | (Bit(landingSoon) * Native.LEEWAY_INPUT_LANDING_SOON);

        private static LeewayTuner* HandleOf(Tuner tuner) => (LeewayTuner*)HandleOf(tuner, nameof(Tuner));

        private void LaunchArc(JumpArc arc, double height)
        {
            _ = (HandleOf(this, null), HandleOf(arc, nameof(arc)));
            arc.Launch(height);
        }

        private JumpResult StepWatched(double delta, uint inputs)
        {
            watcher?.BeforeStep(delta);
            Tuner tuner = Tuner;
            uint events;
            uint status = tuner == null
                ? Native.leeway_jump_step(Handle, delta, inputs, &events)
                : Native.leeway_tuner_step(HandleOf(tuner), Handle, delta, inputs, &events);
            Check(status, status == Native.LEEWAY_ERROR_TOO_MANY_JUMPS ? nameof(Tuner) : nameof(delta));
            GC.KeepAlive(tuner);
            return new JumpResult(events);
        }

        private JumpResult StepWatched(JumpArc arc, double delta, ref double speed, uint inputs)
        {
            // A freeze changes nothing, and refuses a bad speed before the jump has moved on.
            arc.Step(0, default, speed);
            JumpResult result = StepWatched(delta, inputs);
            speed = arc.Step(delta, result, speed);
            return result;
        }
    }
}
