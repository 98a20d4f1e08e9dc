// Eight moves on five buttons, with Leeway and by hand.
using System;

namespace Leeway.Benches
{
    internal struct OurMoves : IContestant
    {
        private Moves moves;

        public static OurMoves New()
        {
            var moves = new Moves();
            // A button's number is its bit in the recording. Bit 4 is the jump's.
            Array.ForEach(new[] { "light", "heavy", "right", "down", "jump", "dodge" }, name => moves.AddButton(name));
            string[] patterns =
            {
                "light + heavy", "hold light, release light", "right, right", "down, right, light", "light while down", "tap dodge", "hold dodge", "light",
            };
            Array.ForEach(patterns, pattern => moves.Add(pattern));
            return new OurMoves { moves = moves };
        }

        public int Tick(int input)
        {
            moves.SetButtons((uint)(input & ~Bits.Jump));
            moves.Step(Bench.Delta);
            return moves.Take() != Move.None ? 1 : 0;
        }
    }

    internal struct PlainMoves : IContestant
    {
        private PlainFighter fighter;

        public static PlainMoves New() => new PlainMoves { fighter = new PlainFighter() };

        public int Tick(int input)
        {
            fighter.Step(input & ~Bits.Jump, Bench.Delta, Bench.Delta);
            return fighter.Take(allowed: 0xFF) >= 0 ? 1 : 0;
        }
    }

    /// <summary>
    /// These eight moves and no others, from timestamps: buffered in game time, by priority, with a
    /// chord that fires no singles. It does its matching only on a tick where a button moved.
    /// </summary>
    internal sealed class PlainFighter
    {
        private const int Parry = 0, Burst = 1, Dash = 2, Fireball = 3, Pogo = 4, Roll = 5, Run = 6, Slash = 7;
        private const double Never = -1e9, BufferTime = 0.15, GapTime = 0.25, ChordTime = 0.05, HoldTime = 0.2;

        private readonly double[] expires = { Never, Never, Never, Never, Never, Never, Never, Never };
        private double now, gameNow, lightAt = Never, heavyAt = Never, rightAt = Never, dodgeAt = Never, downUntil = Never, motionAt = Never;
        private int held;
        private bool isRunning;

        public void Step(int buttons, double delta, double gameDelta)
        {
            now += delta;
            gameNow += gameDelta;
            if (buttons != held)
            {
                Match(buttons & ~held, held & ~buttons, buttons);
                held = buttons;
            }
            if ((held & Bits.Dodge) != 0 && !isRunning && now - dodgeAt >= HoldTime)
            {
                isRunning = true;
                Finish(Run);
            }
        }

        public int Take(int allowed)
        {
            for (int move = 0; move < expires.Length; move++)
            {
                if (expires[move] < gameNow || (allowed & (1 << move)) == 0)
                {
                    continue;
                }
                bool endsInLight = move == Fireball || move == Pogo || move == Slash;
                if (endsInLight && (allowed & (1 << Parry)) != 0 && now - lightAt < ChordTime)
                {
                    continue;
                }
                expires[move] = Never;
                if (endsInLight || move == Parry)
                {
                    expires[Parry] = expires[Fireball] = expires[Pogo] = expires[Slash] = Never;
                }
                return move;
            }
            return -1;
        }

        private void Finish(int move) => expires[move] = gameNow + BufferTime;

        private void Match(int pressed, int released, int down)
        {
            downUntil = (released & Bits.Down) != 0 ? now : downUntil;
            if ((pressed & Bits.Right) != 0)
            {
                bool isDouble = now - rightAt <= GapTime;
                if (isDouble)
                {
                    Finish(Dash);
                }
                rightAt = isDouble ? Never : now;
                motionAt = (down & Bits.Down) != 0 || now - downUntil <= GapTime ? now : motionAt;
            }
            heavyAt = (pressed & Bits.Heavy) != 0 ? now : heavyAt;
            if ((pressed & Bits.Light) != 0)
            {
                lightAt = now;
                Finish(now - motionAt <= GapTime ? Fireball : Slash);
                Finish((down & Bits.Down) != 0 ? Pogo : Slash);
            }
            if ((pressed & (Bits.Light | Bits.Heavy)) != 0 && Math.Abs(lightAt - heavyAt) <= ChordTime)
            {
                Finish(Parry);
            }
            if ((released & Bits.Light) != 0 && now - lightAt >= HoldTime)
            {
                Finish(Burst);
            }
            if ((pressed & Bits.Dodge) != 0)
            {
                dodgeAt = now;
                isRunning = false;
            }
            if ((released & Bits.Dodge) != 0 && !isRunning)
            {
                Finish(Roll);
            }
        }
    }
}
