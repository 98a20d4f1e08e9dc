using System;
using System.Runtime.CompilerServices;
using System.Runtime.InteropServices;

namespace Leeway
{
    /// <summary>
    /// Should the character jump on this tick, how, and is the jump held or cut? It needs no clock:
    /// equal inputs give equal results on every platform.
    /// </summary>
    public sealed unsafe partial class Jump : NativeObject
    {
        /// <summary>A jump that is airborne, with no grace and no press.</summary>
        public Jump(JumpPreset preset = JumpPreset.Action)
        {
            LeewayJump* created;
            Check(Native.leeway_jump_new(&created));
            handle = (IntPtr)created;
            Check(Native.leeway_jump_apply_preset(Handle, (uint)preset), nameof(preset));
        }

        /// <summary>The size of a snapshot in bytes.</summary>
        public static int SnapshotSize
        {
            get
            {
                CheckLibrary();
                return (int)Native.leeway_jump_snapshot_size();
            }
        }

        /// <summary>Watches each step, if not null. Take it off for ticks that a rollback repeats.</summary>
        public Tuner Tuner { get; set; }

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
            told = Told.Unknown;
            Check(Native.leeway_jump_resync_button(Handle, isDown));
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
            uint inputs = (Bit(grounded) * Native.LEEWAY_INPUT_GROUND)
                | (Bit(wall) * Native.LEEWAY_INPUT_WALL)
                | (Bit(blocked) * Native.LEEWAY_INPUT_BLOCKED)
                | (Bit(landingSoon) * Native.LEEWAY_INPUT_LANDING_SOON);
            if (Tuner != null)
            {
                return StepWatched(Tuner, delta, inputs);
            }
            uint events;
            Check(Native.leeway_jump_step(Handle, delta, inputs, &events), nameof(delta));
            return new JumpResult(events);
        }

        /// <summary>Lets time pass in which the game took no steps, so that a press or grace goes stale.</summary>
        public void Skip(double delta)
        {
            Tuner tuner = Tuner;
            CheckWatched(tuner, tuner == null ? Native.leeway_jump_skip(Handle, delta) : Native.leeway_tuner_skip(tuner.Handle, Handle, delta));
        }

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

        /// <summary>Restores the air jumps, for a spring or a pickup.</summary>
        public void RefillAirJumps() => Check(Native.leeway_jump_refill_air_jumps(Handle));

        /// <summary>As new, for a respawn. Keeps the settings, and whether the button is down.</summary>
        public void Reset() => Check(Native.leeway_jump_reset(Handle));

        /// <summary>Writes <see cref="SnapshotSize"/> bytes: the whole state without the settings.</summary>
        public void Save(Span<byte> destination)
        {
            fixed (byte* bytes = &MemoryMarshal.GetReference(destination))
            {
                Check(Native.leeway_jump_save(Handle, bytes, (nuint)destination.Length), nameof(destination));
            }
        }

        /// <summary>Returns to a snapshot. A bad one throws, and changes nothing.</summary>
        public void Load(ReadOnlySpan<byte> snapshot)
        {
            told = Told.Unknown;
            fixed (byte* bytes = &MemoryMarshal.GetReference(snapshot))
            {
                Check(Native.leeway_jump_load(Handle, bytes, (nuint)snapshot.Length), nameof(snapshot));
            }
        }

        private protected override void Free(IntPtr released) => Native.leeway_jump_free((LeewayJump*)released);

        private JumpResult StepWatched(Tuner tuner, double delta, uint inputs)
        {
            uint events;
            CheckWatched(tuner, Native.leeway_tuner_step(tuner.Handle, Handle, delta, inputs, &events));
            return new JumpResult(events);
        }

        // Whichever of the two is disposed gives the exception its name.
        private void CheckWatched(Tuner tuner, uint status)
        {
            tuner?.Check(tuner.Handle == null ? status : Native.LEEWAY_OK);
            Check(status, "delta");
        }
    }
}
