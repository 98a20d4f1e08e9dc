namespace Leeway
{
    /// <summary>How a jump starts.</summary>
    public enum JumpKind
    {
        /// <summary>No jump starts.</summary>
        None = 0,

        /// <summary>From the ground.</summary>
        Ground = (int)Native.LEEWAY_EVENT_GROUND_JUMP,

        /// <summary>Just after leaving the ground.</summary>
        Coyote = (int)Native.LEEWAY_EVENT_COYOTE_JUMP,

        /// <summary>From a wall, or just after leaving it.</summary>
        Wall = (int)Native.LEEWAY_EVENT_WALL_JUMP,

        /// <summary>In the air.</summary>
        Air = (int)Native.LEEWAY_EVENT_AIR_JUMP,
    }

    /// <summary>What a step decided.</summary>
    public readonly struct JumpResult
    {
        private readonly uint events;

        internal JumpResult(uint events) => this.events = events;

        internal uint Events => events;

        /// <summary>Whether a jump starts.</summary>
        public bool Jumped => (events & Native.LEEWAY_EVENT_JUMPED) != 0;

        /// <summary>How it starts.</summary>
        public JumpKind Kind => (JumpKind)(events & Native.LEEWAY_EVENT_JUMPED);

        /// <summary>The press behind this jump had been waiting.</summary>
        public bool Buffered => (events & Native.LEEWAY_EVENT_BUFFERED) != 0;

        /// <summary>The current jump is held. With a max hold time, add lift while rising.</summary>
        public bool IsHeld => (events & Native.LEEWAY_EVENT_HELD) != 0;

        /// <summary>The current jump was let go. Multiply gravity by 2 to 3 while rising.</summary>
        public bool IsCut => (events & Native.LEEWAY_EVENT_CUT) != 0;

        /// <summary>The grace after leaving the ground ran out unused.</summary>
        public bool CoyoteEnded => (events & Native.LEEWAY_EVENT_COYOTE_ENDED) != 0;

        /// <summary>A waiting press was dropped.</summary>
        public bool PressExpired => (events & Native.LEEWAY_EVENT_PRESS_EXPIRED) != 0;

        /// <summary>The kind of jump, and each property that is true.</summary>
        public override string ToString() =>
            Kind + (Buffered ? ", Buffered" : "") + (IsHeld ? ", IsHeld" : "") + (IsCut ? ", IsCut" : "")
            + (CoyoteEnded ? ", CoyoteEnded" : "") + (PressExpired ? ", PressExpired" : "");
    }
}
