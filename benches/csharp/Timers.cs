// A jump from a button and a flag, with Leeway and by hand.
using System;

namespace Leeway.Benches
{
    internal readonly struct OurJump : IContestant
    {
        private readonly Jump jump;

        public OurJump(Tuner tuner) => jump = new Jump { Tuner = tuner };

        public int Tick(int input)
        {
            jump.SetButton((input & Bits.Jump) != 0);
            return jump.Step(Bench.Delta, (input & Bits.Ground) != 0).Jumped ? 1 : 0;
        }
    }

    internal struct OurPair : IContestant
    {
        private ButtonBuffer button;
        private Flag flag;

        public static OurPair New() => new OurPair { button = new ButtonBuffer(Bench.Clock), flag = new Flag(false, Bench.Clock) };

        public int Tick(int input)
        {
            button.ChangeState((input & Bits.Jump) != 0);
            flag.CurrentValue = (input & Bits.Ground) != 0;
            return flag.HadValueInTimeWindow(true, 0.1) && button.Consume(0.08).WasPressed ? 1 : 0;
        }
    }

    internal struct PlainPair : IContestant
    {
        private PlainButton button;
        private PlainFlag flag;

        public static PlainPair New() => new PlainPair { button = new PlainButton(Bench.Clock), flag = new PlainFlag(Bench.Clock) };

        public int Tick(int input)
        {
            button.Set((input & Bits.Jump) != 0);
            flag.Set((input & Bits.Ground) != 0);
            return flag.Had(true, 0.1) && button.Consume(0.08) ? 1 : 0;
        }
    }

    internal sealed class PlainButton
    {
        private readonly Func<double> clock;
        private double pressedAt = double.NegativeInfinity;
        private bool isDown;

        public PlainButton(Func<double> clock) => this.clock = clock;

        public void Set(bool down)
        {
            if (down && !isDown)
            {
                pressedAt = clock();
            }
            isDown = down;
        }

        public bool Consume(double window)
        {
            bool pressed = clock() - pressedAt <= window;
            pressedAt = double.NegativeInfinity;
            return pressed;
        }
    }

    internal sealed class PlainFlag
    {
        private readonly Func<double> clock;
        private double changedAt = double.NegativeInfinity;
        private bool current;

        public PlainFlag(Func<double> clock) => this.clock = clock;

        public void Set(bool value)
        {
            if (value != current)
            {
                (current, changedAt) = (value, clock());
            }
        }

        public bool Had(bool value, double window) => current == value || clock() - changedAt <= window;
    }
}
