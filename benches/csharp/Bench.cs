using System;
using System.Diagnostics;
using System.IO;
using System.Linq;

namespace Leeway.Benches
{
    /// <summary>One character's work on one tick. Each is a struct, so that the loop is compiled for it.</summary>
    internal interface IContestant
    {
        /// <returns>How many jumps and moves started.</returns>
        int Tick(int input);
    }

    /// <summary>The bits of a recording's byte.</summary>
    internal static class Bits
    {
        internal const int Ground = 1, Jump = 16;

        /// <summary>A fight's bytes have the same jump button, and these in place of the contacts.</summary>
        internal const int Light = 1, Heavy = 2, Right = 4, Down = 8, Dodge = 32;
    }

    /// <summary>Times the package against plain managed code. xtask/src/bench/mod.rs describes its input and output.</summary>
    internal static class Bench
    {
        internal const double Delta = 1.0 / 60;
        internal static readonly Func<double> Clock = () => now;

        private const int Rounds = 9, Slice = 10000;
        private static int characters;
        private static double now;

        private static void Main(string[] arguments)
        {
            byte[] running = File.ReadAllBytes(arguments[0]);
            characters = int.Parse(arguments[1]);
            Race("Jump: set the button, step", running, () => new OurJump(null), PlainPair.New, sameJob: false);
            if (characters == 1)
            {
                Race("Jump with a Tuner", running, () => new OurJump(new Tuner()), PlainPair.New, sameJob: false);
            }
            Race("ButtonBuffer and Flag", running, OurPair.New, PlainPair.New);
            Race("Jump and arc", running, Body<OurMotion>.Of(OurMotion.New), Body<PlainMotion>.Of(PlainMotion.New));

            byte[] idle = new byte[running.Length / 2], mashed = Fight(running, pressesASecond: 10), played = Fight(running, pressesASecond: 2);
            Race("Eight moves, idle", idle, OurMoves.New, PlainMoves.New);
            Race("Eight moves, 10 presses a second", mashed, OurMoves.New, PlainMoves.New);
            Race(
                "Whole character: jump, arc and moves",
                played,
                () => new Both<Body<OurMotion>, OurMoves>(Body<OurMotion>.Of(OurMotion.New)(), OurMoves.New()),
                () => new Both<Body<PlainMotion>, PlainMoves>(Body<PlainMotion>.Of(PlainMotion.New)(), PlainMoves.New()));
        }

        /// <summary>The recording's jump button, and five more that are pressed at random. One press in eight is long.</summary>
        private static byte[] Fight(byte[] running, double pressesASecond)
        {
            int[] buttons = { Bits.Light, Bits.Heavy, Bits.Right, Bits.Down, Bits.Dodge };
            var (random, fight, ticksLeft) = (new Random(1), new byte[running.Length / 2], new int[characters, buttons.Length]);
            double ticksUp = (buttons.Length / pressesASecond / Delta) - 7;
            for (int i = 0; i < fight.Length; i++)
            {
                int input = running[i] & Bits.Jump;
                for (int button = 0; button < buttons.Length; button++)
                {
                    ref int left = ref ticksLeft[i % characters, button];
                    left = left > 0 ? left - 1 : random.NextDouble() * ticksUp > 1 ? 0 : random.Next(8) == 0 ? 28 : 4;
                    input |= left > 0 ? buttons[button] : 0;
                }
                fight[i] = (byte)input;
            }
            return fight;
        }

        private static void Race<TOurs, TPlain>(string name, byte[] recording, Func<TOurs> makeOurs, Func<TPlain> makePlain, bool sameJob = true)
            where TOurs : struct, IContestant where TPlain : struct, IContestant
        {
            TOurs[] ours = Enumerable.Range(0, characters).Select(_ => makeOurs()).ToArray();
            TPlain[] plain = Enumerable.Range(0, characters).Select(_ => makePlain()).ToArray();
            for (int round = -2; round < Rounds; round++)
            {
                var (ourTime, plainTime) = (NanosecondsEach(ours, recording, out int ourCount), NanosecondsEach(plain, recording, out int plainCount));
                if (Math.Abs(ourCount - plainCount) > (sameJob ? 0.1 : 0.5) * plainCount)
                {
                    throw new InvalidOperationException($"{name}: Leeway started {ourCount} jumps and moves, and the baseline {plainCount}");
                }
                if (round >= 0)
                {
                    Console.WriteLine(FormattableString.Invariant($"bench\t{name}\t{ourTime}\t{plainTime}"));
                }
            }
        }

        /// <summary>By the median slice, so that one which the system interrupts does not count.</summary>
        private static double NanosecondsEach<T>(T[] contestants, byte[] recording, out int count) where T : struct, IContestant
        {
            var times = new long[recording.Length / Slice];
            long garbage = GC.GetAllocatedBytesForCurrentThread();
            count = 0;
            for (int i = 0; i < times.Length; i++)
            {
                long start = Stopwatch.GetTimestamp();
                count += Play(contestants, recording, i * Slice, (i + 1) * Slice);
                times[i] = Stopwatch.GetTimestamp() - start;
            }
            // The runtime itself allocates a few bytes when it recompiles a hot method.
            if (GC.GetAllocatedBytesForCurrentThread() - garbage > 10000)
            {
                throw new InvalidOperationException($"{typeof(T).Name} made garbage");
            }
            Array.Sort(times);
            return times[times.Length / 2] * 1e9 / Stopwatch.Frequency / Slice;
        }

        // Called in slices, so that a tiered runtime optimises it as it would a game's update.
        private static int Play<T>(T[] contestants, byte[] inputs, int next, int end) where T : struct, IContestant
        {
            int count = 0;
            while (next < end)
            {
                now += Delta;
                for (int i = 0; i < contestants.Length; i++, next++)
                {
                    count += contestants[i].Tick(inputs[next]);
                }
            }
            return count;
        }

        private struct Both<TOne, TOther> : IContestant where TOne : struct, IContestant where TOther : struct, IContestant
        {
            private TOne one;
            private TOther other;

            public Both(TOne one, TOther other) => (this.one, this.other) = (one, other);

            public int Tick(int input) => one.Tick(input) + other.Tick(input);
        }
    }
}
