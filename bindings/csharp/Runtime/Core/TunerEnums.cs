using System;

namespace Leeway
{
    /// <summary>Which way a press was off.</summary>
    public enum TunerSide
    {
        /// <summary>Before a landing or another chance to jump. The buffer time honours it.</summary>
        Early = (int)Native.LEEWAY_SIDE_EARLY,

        /// <summary>After a ledge. The coyote time honours it.</summary>
        Late = (int)Native.LEEWAY_SIDE_LATE,
    }

    /// <summary>A number that a Tuner keeps.</summary>
    public enum TunerCount
    {
        /// <summary>Presses that a step saw.</summary>
        Presses = (int)Native.LEEWAY_COUNT_PRESSES,

        /// <summary>Tries to jump. Mashing is one.</summary>
        Attempts = (int)Native.LEEWAY_COUNT_ATTEMPTS,

        /// <summary>Attempts that gave no jump.</summary>
        Lost = (int)Native.LEEWAY_COUNT_LOST,

        /// <summary>Lost attempts that a window of up to 250 ms would have saved.</summary>
        Misses = (int)Native.LEEWAY_COUNT_MISSES,

        /// <summary>Jumps from the ground.</summary>
        GroundJumps = (int)Native.LEEWAY_COUNT_GROUND_JUMPS,

        /// <summary>Jumps saved by coyote time.</summary>
        CoyoteJumps = (int)Native.LEEWAY_COUNT_COYOTE_JUMPS,

        /// <summary>Jumps from a wall.</summary>
        WallJumps = (int)Native.LEEWAY_COUNT_WALL_JUMPS,

        /// <summary>Jumps in the air.</summary>
        AirJumps = (int)Native.LEEWAY_COUNT_AIR_JUMPS,

        /// <summary>Jumps of any kind saved by the buffer.</summary>
        BufferedJumps = (int)Native.LEEWAY_COUNT_BUFFERED_JUMPS,
    }

    /// <summary>What happened in 10 ms of a Tuner's timeline.</summary>
    [Flags]
    public enum TunerMarks
    {
        /// <summary>In the air, with the button up.</summary>
        None = 0,

        /// <summary>The button is down.</summary>
        Down = (int)Native.LEEWAY_MARK_DOWN,

        /// <summary>On the ground.</summary>
        Ground = (int)Native.LEEWAY_MARK_GROUND,

        /// <summary>On a wall.</summary>
        Wall = (int)Native.LEEWAY_MARK_WALL,

        /// <summary>Off the ground, within coyote time.</summary>
        Grace = (int)Native.LEEWAY_MARK_GRACE,

        /// <summary>A press waits in the buffer.</summary>
        Waiting = (int)Native.LEEWAY_MARK_WAITING,

        /// <summary>A press is made.</summary>
        Press = (int)Native.LEEWAY_MARK_PRESS,

        /// <summary>A jump starts.</summary>
        Jump = (int)Native.LEEWAY_MARK_JUMP,

        /// <summary>That jump owes itself to the buffer or to coyote time.</summary>
        Saved = (int)Native.LEEWAY_MARK_SAVED,

        /// <summary>A press here was a near miss.</summary>
        Miss = (int)Native.LEEWAY_MARK_MISS,
    }
}
