using System;
using System.Diagnostics;
using System.IO;
using System.Linq;

namespace Leeway.Benches
{
    /// <summary>Times the package against plain managed code. xtask/src/bench.rs describes its input and output.</summary>
    internal static class Bench
    {
        private const int Ground = 1, Down = 16, Rounds = 9;
        private const double Delta = 1.0 / 60;

        private static byte[] recording;
        private static int characters;
        private static double now;

        /// <summary>One character's work on one tick. A struct, so that the loop is compiled for it.</summary>
        private interface IContestant
        {
            bool Tick(bool down, bool grounded);
        }

        private static void Main(string[] arguments)
        {
            recording = File.ReadAllBytes(arguments[0]);
            characters = int.Parse(arguments[1]);
            Func<double> clock = () => now;
            Func<Plain> plain = () => new Plain { Button = new PlainButton(clock), Flag = new PlainFlag(clock) };
            Race("Jump: set the button, step", () => new OurJump { Jump = new Jump() }, plain);
            if (characters == 1)
            {
                Race("Jump with a Tuner", () => new OurJump { Jump = new Jump { Tuner = new Tuner() } }, plain);
            }
            Race("ButtonBuffer and Flag", () => new OurPair { Button = new ButtonBuffer(clock), Flag = new Flag(false, clock) }, plain);
        }

        private static void Race<T>(string name, Func<T> makeOurs, Func<Plain> makePlain) where T : struct, IContestant
        {
            T[] ours = Enumerable.Range(0, characters).Select(_ => makeOurs()).ToArray();
            Plain[] plain = Enumerable.Range(0, characters).Select(_ => makePlain()).ToArray();
            for (int round = -2; round < Rounds; round++)
            {
                var (ourTime, plainTime) = (NanosecondsEach(ours), NanosecondsEach(plain));
                if (round >= 0)
                {
                    Console.WriteLine(FormattableString.Invariant($"bench\t{name}\t{ourTime}\t{plainTime}"));
                }
            }
        }

        private static double NanosecondsEach<T>(T[] contestants) where T : struct, IContestant
        {
            long garbage = GC.GetAllocatedBytesForCurrentThread(), start = Stopwatch.GetTimestamp();
            int total = 0;
            for (int next = 0; next < recording.Length; next += 10000)
            {
                total += Play(contestants, recording, next, next + 10000);
            }
            double seconds = (double)(Stopwatch.GetTimestamp() - start) / Stopwatch.Frequency;
            // The runtime itself allocates a few bytes when it recompiles a hot method.
            if (GC.GetAllocatedBytesForCurrentThread() - garbage > 10000 || total == 0)
            {
                throw new InvalidOperationException($"{typeof(T).Name} made garbage, or never jumped");
            }
            return seconds * 1e9 / recording.Length;
        }

        // Called in slices, so that a tiered runtime optimises it as it would a game's update.
        private static int Play<T>(T[] contestants, byte[] inputs, int next, int end) where T : struct, IContestant
        {
            int total = 0;
            while (next < end)
            {
                now += Delta;
                for (int i = 0; i < contestants.Length; i++, next++)
                {
                    total += contestants[i].Tick((inputs[next] & Down) != 0, (inputs[next] & Ground) != 0) ? 1 : 0;
                }
            }
            return total;
        }

        private struct OurJump : IContestant
        {
            public Jump Jump;

            public bool Tick(bool down, bool grounded)
            {
                Jump.SetButton(down);
                return Jump.Step(Delta, grounded).Jumped;
            }
        }

        private struct OurPair : IContestant
        {
            public ButtonBuffer Button;
            public Flag Flag;

            public bool Tick(bool down, bool grounded)
            {
                Button.ChangeState(down);
                Flag.CurrentValue = grounded;
                return Flag.HadValueInTimeWindow(true, 0.1) && Button.Consume(0.08).WasPressed;
            }
        }

        private struct Plain : IContestant
        {
            public PlainButton Button;
            public PlainFlag Flag;

            public bool Tick(bool down, bool grounded)
            {
                Button.Set(down);
                Flag.Set(grounded);
                return Flag.Had(true, 0.1) && Button.Consume(0.08);
            }
        }

        private sealed class PlainButton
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

        private sealed class PlainFlag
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
}
