using System;

namespace Leeway.Tests
{
    /// <summary>The tape's operations on Moves.</summary>
    internal sealed class MovesRunner
    {
        private readonly Moves moves = new Moves();
        private readonly byte[] saved = new byte[Moves.SnapshotSize];
        private double? gameDelta;

        internal object Apply(string name, uint number, double real, string text)
        {
            static Move Ranked(uint rank) => rank == 63 ? Move.All : (Move)(1UL << (int)rank);
            Move one = Ranked(number), allowed = number == 0 ? Move.All : (Move)number;
            switch (name)
            {
                case "moves.button": moves.AddButton(text); break;
                case "moves.add": moves.Add(text); break;
                case "moves.config": moves.Set(Ranked(number >> 8), (MoveSetting)(number & 255), real); break;
                case "moves.newest_wins": moves.NewestWins = number != 0; break;
                case "moves.set": moves.SetButton((int)number / 2, number % 2 == 1); break;
                case "moves.resync": moves.ResyncButton((int)number / 2, number % 2 == 1); break;
                case "moves.game_delta": gameDelta = real; break;
                case "moves.step": moves.Step(real, gameDelta ?? real); gameDelta = null; break;
                case "moves.peek": return (ulong)moves.Peek(allowed);
                case "moves.take": return (ulong)moves.Take(allowed);
                case "moves.waiting": return (ulong)moves.Waiting;
                case "moves.why": return (int)moves.Why(one).Reason;
                case "moves.held": return moves.IsHeld(one);
                case "moves.held_time": return (long)((moves.HeldTime(one) * 1000) + 0.5);
                case "moves.clear": moves.Clear(); break;
                case "moves.save": moves.Save(saved); break;
                case "moves.saved": return Runner.Hex(saved);
                case "moves.load": moves.Load(saved); break;
                default: throw new InvalidOperationException("unknown operation " + name);
            }
            return 0;
        }
    }
}
