namespace Leeway
{
    // A jump's state between steps, for animation, a HUD and AI.
    public sealed unsafe partial class Jump
    {
        /// <summary>The air jumps that are left until the next landing. Set it to at most <see cref="AirJumps"/>.</summary>
        public int AirJumpsLeft
        {
            get
            {
                uint count;
                Check(Native.leeway_jump_air_jumps_left(Handle, &count));
                return (int)count;
            }
            set => Check(Native.leeway_jump_set_air_jumps_left(Handle, unchecked((uint)value)), nameof(AirJumpsLeft));
        }

        /// <summary>Whether a press waits for its chance.</summary>
        public bool IsPressWaiting
        {
            get
            {
                bool waiting;
                Check(Native.leeway_jump_is_press_waiting(Handle, &waiting));
                return waiting;
            }
        }

        /// <summary>The seconds of ground or wall grace that are left, whichever is more.</summary>
        public double GraceLeft
        {
            get
            {
                double seconds;
                Check(Native.leeway_jump_grace_left(Handle, &seconds));
                return seconds;
            }
        }

        /// <summary>Whether the current jump is held.</summary>
        public bool IsHeld => Hold.IsHeld;

        /// <summary>Whether the current jump was let go.</summary>
        public bool IsCut => Hold.IsCut;

        private JumpResult Hold
        {
            get
            {
                uint hold;
                Check(Native.leeway_jump_hold(Handle, &hold));
                return new JumpResult(hold);
            }
        }

        /// <summary>The kind of jump that a new press would start on a next step with these inputs.</summary>
        public JumpKind WouldStart(bool grounded, bool wall = false, bool blocked = false, bool landingSoon = false)
        {
            uint kind;
            Check(Native.leeway_jump_would_start(Handle, Inputs(grounded, wall, blocked, landingSoon), &kind));
            return (JumpKind)kind;
        }
    }
}
