// A whole vertical motion, with Leeway and by hand.
using System;

namespace Leeway.Benches
{
    internal interface IMotion
    {
        /// <returns>Whether a jump starts.</returns>
        bool Step(bool down, bool grounded, ref double speed);
    }

    /// <summary>A body over a flat floor.</summary>
    internal struct Body<T> : IContestant where T : struct, IMotion
    {
        private T motion;
        private double height, speed;

        public static Func<Body<T>> Of(Func<T> make) => () => new Body<T> { motion = make() };

        public int Tick(int input)
        {
            bool jumped = motion.Step((input & Bits.Jump) != 0, height <= 0, ref speed);
            height += speed * Bench.Delta;
            if (height <= 0)
            {
                height = speed = 0;
            }
            return jumped ? 1 : 0;
        }
    }

    internal struct OurMotion : IMotion
    {
        private Jump jump;
        private JumpArc arc;

        public static OurMotion New() => new OurMotion { jump = new Jump { AirJumps = 1 }, arc = new JumpArc(2, 0.4) { MaxFallSpeed = 20 } };

        public bool Step(bool down, bool grounded, ref double speed)
        {
            jump.SetButton(down);
            return jump.Step(arc, Bench.Delta, ref speed, grounded).Jumped;
        }
    }

    internal struct PlainMotion : IMotion
    {
        private PlainJumper jumper;

        public static PlainMotion New() => new PlainMotion { jumper = new PlainJumper() };

        public bool Step(bool down, bool grounded, ref double speed) => jumper.Step(Bench.Delta, down, grounded, ref speed);
    }

    /// <summary>Buffer, coyote time, takeoff guard, an air jump, a cut, a faster fall and its limit, with the half-step that keeps the height.</summary>
    internal sealed class PlainJumper
    {
        private readonly double takeoffSpeed = 10, gravity = 25, cutMultiplier = 2.5, fallMultiplier = 1.5, maxFallSpeed = 20;
        private readonly double bufferTime = 0.08, coyoteTime = 0.1, guardTime = 0.1;
        private readonly int airJumps = 1;
        private double buffer, grace, guard, trueSpeed, lastSpeed;
        private int airJumpsLeft;
        private bool wasDown, isCut;

        public bool Step(double delta, bool down, bool grounded, ref double speed)
        {
            buffer = down && !wasDown ? bufferTime : buffer - delta;
            wasDown = down;
            guard -= delta;
            grace -= delta;
            if (grounded && guard <= 0)
            {
                grace = coyoteTime;
                airJumpsLeft = airJumps;
            }
            double start = speed == lastSpeed ? trueSpeed : speed;
            bool jumps = buffer > 0 && (grace > 0 || airJumpsLeft > 0);
            if (jumps)
            {
                airJumpsLeft -= grace > 0 ? 0 : 1;
                buffer = grace = 0;
                guard = guardTime;
                isCut = false;
                start = start > takeoffSpeed ? start : takeoffSpeed;
            }
            isCut |= !down;
            trueSpeed = start - (gravity * (start <= 0 ? fallMultiplier : isCut ? cutMultiplier : 1) * delta);
            trueSpeed = trueSpeed < -maxFallSpeed ? -maxFallSpeed : trueSpeed;
            speed = lastSpeed = (start + trueSpeed) / 2;
            return jumps;
        }
    }
}
