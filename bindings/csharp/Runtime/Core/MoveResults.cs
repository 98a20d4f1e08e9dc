using System;

namespace Leeway
{
    /// <summary>One bit for each move of a <see cref="Moves"/>, so that several combine with |.</summary>
    [Flags]
    public enum Move : ulong
    {
        /// <summary>No move.</summary>
        None = 0,

        /// <summary>Every move, also those added later.</summary>
        All = Native.LEEWAY_ALL_MOVES,
    }

    /// <summary>Why a take would or would not give a move.</summary>
    public enum MoveReason
    {
        /// <summary>Its pattern has not been entered.</summary>
        Unfinished = (int)Native.LEEWAY_WHY_UNFINISHED,

        /// <summary>A take would give it.</summary>
        Ready = (int)Native.LEEWAY_WHY_READY,

        /// <summary>It waits, and is not among the allowed moves.</summary>
        NotAllowed = (int)Native.LEEWAY_WHY_NOT_ALLOWED,

        /// <summary>It waits for its delay time to pass.</summary>
        Delayed = (int)Native.LEEWAY_WHY_DELAYED,

        /// <summary>It waits to see whether it becomes the chord of the other move.</summary>
        Rival = (int)Native.LEEWAY_WHY_RIVAL,

        /// <summary>It waits, and a take would give the other move.</summary>
        Outranked = (int)Native.LEEWAY_WHY_OUTRANKED,

        /// <summary>Its latest wait ended with its take.</summary>
        Taken = (int)Native.LEEWAY_WHY_TAKEN,

        /// <summary>Its latest wait was dropped by the take of the other move, or else by a resync.</summary>
        Dropped = (int)Native.LEEWAY_WHY_DROPPED,

        /// <summary>Its latest wait outlasted its buffer time.</summary>
        Expired = (int)Native.LEEWAY_WHY_EXPIRED,
    }

    /// <summary>What <see cref="Moves.Why"/> found.</summary>
    public readonly struct MoveStatus
    {
        internal MoveStatus(MoveReason reason, Move other) => (Reason, Other) = (reason, other);

        /// <summary>The reason.</summary>
        public MoveReason Reason { get; }

        /// <summary>The move that is the cause, if one is.</summary>
        public Move Other { get; }

        /// <summary>A few words to show beside the move's name.</summary>
        public override unsafe string ToString() => NativeObject.Text(Native.leeway_why_message((uint)Reason));
    }

    /// <summary>A press that a <see cref="Moves"/> remembers. Times are real seconds, as of the last step.</summary>
    public readonly struct RecentPress
    {
#pragma warning disable CS0649 // The library writes it.
        private readonly LeewayRecentPress press;
#pragma warning restore CS0649

        /// <summary>The number of its button.</summary>
        public int Button => (int)press.button;

        /// <summary>How long ago it was made.</summary>
        public double Age => press.age;

        /// <summary>For how long it is, or was, down.</summary>
        public double Length => press.length;

        /// <summary>Whether it is still down.</summary>
        public bool IsDown => press.down != 0;
    }

    /// <summary>Why a pattern is refused, and where.</summary>
    public sealed class PatternFault
    {
        internal PatternFault(string cause, int start, string word, bool isUnknownName) =>
            (Message, Start, Word, IsUnknownName) = (word.Length > 0 ? $"{cause}: \"{word}\"." : cause + ".", start, word, isUnknownName);

        /// <summary>The cause, and the word.</summary>
        public string Message { get; }

        /// <summary>The index in the pattern at which the word starts.</summary>
        public int Start { get; }

        /// <summary>The word at fault. It is empty where something is missing, or no one word is the cause.</summary>
        public string Word { get; }

        /// <summary>Whether declaring the word as a button would mend it.</summary>
        public bool IsUnknownName { get; }
    }
}
