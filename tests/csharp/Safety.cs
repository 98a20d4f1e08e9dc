using System;
using System.Diagnostics;
using System.Linq;
using System.Threading;
using static Leeway.Tests.Program;

namespace Leeway.Tests
{
    [Suite]
    internal static class Safety
    {
        public static void TheNamesThatUnityUsersKnowCompile()
        {
            var flag = new Flag(value: true, getTime: () => 2);
            Expect(flag.LastChangeTime, null);
            Expect(flag ? "on" : "off", "on");
            flag.CurrentValue = false;
            Expect((flag.LastChangeTime, flag.HadValueInTimeWindow(value: true, timeWindow: 0)), (2.0, true));
            Expect((flag == null, (bool)(Flag)null), (false, false));
            flag.SetValueAt(1.5, true);
            Expect(flag.LastChangeTime, 1.5);
            flag.CurrentValue = false;
            Expect(flag.CurrentValue, false);

            var button = new ButtonBuffer(getTime: () => 2);
            button.ChangeState(false);
            button.ChangeStateAt(1.5, true);
            ButtonBuffer.State state = button.Consume(timeWindow: 0.5);
            Expect((state.WasPressed, state.IsStillHeld), (true, true));
            button.ChangeState(false);
            Expect((state.WasPressed, state.IsStillHeld), (true, false));
            Expect((default(ButtonBuffer.State).WasPressed, default(ButtonBuffer.State).IsStillHeld), (false, false));
        }

        public static void AResultPrintsWhatItHolds() =>
            Expect(Pressed(new Jump()).Step(0.02, true).ToString(), "Ground, IsHeld");

        public static void TheDefaultClockRuns()
        {
            var button = new ButtonBuffer();
            button.ChangeState(true);
            Thread.Sleep(30);
            Expect((button.HoldTime >= 0.02, button.Peek(0.01), button.Peek(600)), (true, false, true));
        }

        public static void AClocksExceptionReachesTheCallerAndChangesNothing()
        {
            bool broken = false;
            var button = new ButtonBuffer(() => broken ? throw new TimeoutException() : 0);
            button.ChangeState(true);
            broken = true;
            Throws<TimeoutException>(() => button.Consume(1));
            Throws<TimeoutException>(() => button.ChangeState(false));
            broken = false;
            Expect(button.Consume(1).IsStillHeld, true);
        }

        public static void AClockMayDisposeItsOwner()
        {
            Action<ButtonBuffer>[] buttonCalls = { b => b.ChangeState(true), b => b.Peek(1), b => b.Consume(1), b => _ = b.HoldTime };
            Action<Flag>[] flagCalls = { f => f.CurrentValue = true, f => f.HadValueInTimeWindow(true, 1), f => f.KeptValueFor(true, 1) };
            IDisposable owner = null;
            double Clock()
            {
                owner.Dispose();
                return 0;
            }
            Array.ForEach(buttonCalls, call => Throws<ObjectDisposedException>(() => call((ButtonBuffer)(owner = new ButtonBuffer(Clock)))));
            Array.ForEach(flagCalls, call => Throws<ObjectDisposedException>(() => call((Flag)(owner = new Flag(false, Clock)))));
        }

        public static void UseAfterDisposeThrows()
        {
            var (jump, button, flag) = (new Jump(), new ButtonBuffer(), new Flag());
            jump.SetButton(true);
            ButtonBuffer.State state = button.Consume(1);
            foreach (IDisposable each in new IDisposable[] { jump, button, flag, jump, button, flag })
            {
                each.Dispose();
            }
            Array.ForEach(EachCall(jump, button, flag), call => Throws<ObjectDisposedException>(call));
            Throws<ObjectDisposedException>(() => _ = state.IsStillHeld);
        }

        public static void BadInputNamesItsParameter()
        {
            var (jump, button, flag) = (new Jump(), new ButtonBuffer(), new Flag());
            ExpectRefusals(
                ("timeWindow", "window", () => button.Consume(-1)),
                ("timeWindow", "window", () => button.Peek(double.NaN)),
                ("timeWindow", "window", () => flag.HadValueInTimeWindow(true, -1)),
                ("duration", "duration", () => flag.KeptValueFor(true, -1)),
                ("getTime", "finite", () => new ButtonBuffer(() => double.NaN).Peek(1)),
                ("time", "finite", () => flag.SetValueAt(double.PositiveInfinity, true)),
                ("delta", "delta", () => jump.Step(-1, true)),
                ("delta", "delta", () => jump.Skip(double.NaN)),
                ("CoyoteTime", "0 to 5 seconds", () => jump.CoyoteTime = 100),
                ("AirJumps", "0 to 255", () => jump.AirJumps = -1),
                ("Preset", "preset", () => jump.Preset = JumpPreset.Custom),
                ("preset", "preset", () => _ = new Jump((JumpPreset)9)),
                ("destination", "too small", () => jump.Save(Span<byte>.Empty)),
                ("snapshot", "size", () => button.Load(ReadOnlySpan<byte>.Empty)),
                ("snapshot", "type", () => flag.Load(new byte[Flag.SnapshotSize])),
                ("snapshot", "type", () => jump.Load(default(JumpSnapshot))),
                ("time", "finite", () => button.PeekAt(double.NaN, 1)),
                ("time", "finite", () => button.HoldTimeAt(double.NaN)),
                ("timeWindow", "window", () => button.ConsumeAt(0, -1)),
                ("time", "finite", () => flag.HadValueInTimeWindowAt(double.NaN, true, 1)),
                ("duration", "duration", () => flag.KeptValueForAt(0, true, -1)),
                ("Assist", "1 to 5", () => jump.Assist = 0),
                ("AirJumpsLeft", "air jumps", () => jump.AirJumpsLeft = 1),
                ("AirJumpsLeft", "air jumps", () => jump.AirJumpsLeft = -1),
                ("other", "null", () => jump.CopyFrom(null)),
                ("other", "null", () => new Tuner().Merge(null)),
                ("seconds", "", () => HitStop.IsPause(double.NaN)));
            Expect((jump.Preset, jump.AirJumps), (JumpPreset.Action, 0));
        }

        public static void ATunerSeesAMiss()
        {
            var tuner = new Tuner();
            var jump = new Jump { Tuner = tuner };
            jump.SetButton(true);
            Expect(Enumerable.Range(0, 30).Any(tick => jump.Step(0.02, tick >= 6).Jumped), false);
            var (bins, samples) = (new uint[Tuner.HistogramBins], new TunerMarks[Tuner.TimelineSamples]);
            tuner.Histogram(TunerSide.Early, false, bins);
            tuner.Timeline(samples);
            Expect((tuner.Count(TunerCount.Misses), tuner.LastMiss(), bins[11]), (1L, "40 ms too early", 1u));
            Expect((tuner.Predict(TunerSide.Early, 0.12), tuner.Suggest(TunerSide.Late, 0.9)), (1L, null));
            Expect(samples.Last(), TunerMarks.Down | TunerMarks.Ground);
            Expect(tuner.Report().StartsWith(tuner.Summary() + "\n\nPresses: 1"), true);
            Expect(Throws<ArgumentException>(() => tuner.Suggest((TunerSide)2, 0.9)).ParamName, "side");
            Expect(Throws<ArgumentException>(() => tuner.Suggest(TunerSide.Late, 90)).ParamName, "share");
            tuner.Reset();
            Expect(tuner.Count(TunerCount.Presses), 0);
            tuner.Dispose();
            Expect(Throws<ObjectDisposedException>(() => jump.Step(0.02, true)).ObjectName, "Tuner");
        }

        public static void NoCallMakesGarbage()
        {
            foreach (Action call in new[] { null, new Tuner() }.SelectMany(tuner => EachCall(new Jump { Tuner = tuner }, new ButtonBuffer(), new Flag())))
            {
                Expect(Garbage(call), 0);
            }
            Expect(Garbage(() => GC.KeepAlive(new object())) > 0, true);
        }

        public static void HandlesThatAreNeverDisposedDoNotLeak()
        {
            long ResidentAfterRounds(int rounds)
            {
                for (int round = 0; round < rounds; round++)
                {
                    for (int i = 0; i < 20000; i++)
                    {
                        _ = (new Jump(), new ButtonBuffer(), new Flag());
                    }
                    GC.Collect();
                    GC.WaitForPendingFinalizers();
                }
                return Process.GetCurrentProcess().WorkingSet64;
            }
            // Leaked, the flags alone of these 50 rounds would be 48 MB.
            long before = ResidentAfterRounds(10);
            Expect(ResidentAfterRounds(50) - before < 25_000_000, true);
        }

        public static void CallsSurviveCollectionsOnAnotherThread()
        {
            int collections = 0;
            var collector = new Thread(() =>
            {
                for (int i = 0; i < 400; i++)
                {
                    GC.Collect();
                    GC.WaitForPendingFinalizers();
                    Interlocked.Increment(ref collections);
                    Thread.Sleep(1);
                }
            });
            collector.Start();
            // In each line the call is the object's last use, so only the wrapper keeps it alive.
            for (int round = 0; collector.IsAlive && round < 500000; round++)
            {
                Expect(Pressed(new Jump()).Step(0.02, true).Kind, JumpKind.Ground);
                Expect(new Flag(true, Collecting(round)).HadValueInTimeWindow(true, 0), true);
                var button = new ButtonBuffer(Collecting(round));
                button.ChangeState(true);
                Expect(button.Consume(0).IsStillHeld, true);
            }
            collector.Join();
            Expect(collections, 400);
        }

        private static Func<double> Collecting(int round) => () =>
        {
            if (round % 5000 == 0)
            {
                GC.Collect();
                GC.WaitForPendingFinalizers();
            }
            return 0;
        };

        private static Jump Pressed(Jump jump)
        {
            jump.SetButton(true);
            return jump;
        }

        private static Action[] EachCall(Jump jump, ButtonBuffer button, Flag flag)
        {
            byte[][] bytes = new[] { Jump.SnapshotSize, ButtonBuffer.SnapshotSize, Flag.SnapshotSize }.Select(size => new byte[size]).ToArray();
            var (arc, speed, snapshot, spare) = (new JumpArc(2, 0.4), 0.0, default(JumpSnapshot), new Jump());
            return new Action[]
            {
                () => jump.SetButton(true), () => jump.Step(0.02, true), () => jump.ResyncButton(false),
                () => jump.Skip(1), () => jump.Launch(), jump.RefillAirJumps, jump.Reset,
                () => jump.Preset = JumpPreset.Casual, () => _ = jump.Preset, () => jump.AirJumps = 1, () => _ = jump.AirJumps,
                () => jump.Save(bytes[0]), () => jump.Load(bytes[0]),
                () => button.ChangeState(true), () => button.Peek(1), () => _ = button.Consume(1).IsStillHeld,
                () => _ = button.HoldTime, () => button.Resync(false), () => button.ChangeStateAt(0, false),
                () => button.Save(bytes[1]), () => button.Load(bytes[1]),
                () => flag.CurrentValue = !flag, () => _ = flag.LastChangeTime, () => flag.HadValueInTimeWindow(true, 1),
                () => flag.KeptValueFor(true, 1), flag.ForgetHistory, () => flag.SetValueAt(0, true),
                () => flag.Save(bytes[2]), () => flag.Load(bytes[2]),
                () => jump.Bounce(), () => jump.AirJumpsLeft = jump.AirJumpsLeft, () => _ = jump.IsPressWaiting,
                () => _ = jump.GraceLeft, () => _ = jump.IsCut, () => jump.WouldStart(true),
                () => jump.Step(arc, 0.02, ref speed, true), () => jump.Launch(arc, 1), () => jump.Bounce(arc, 1),
                () => jump.Save(out snapshot), () => jump.Load(snapshot), () => jump.CopyFrom(spare), () => spare.CopyFrom(jump),
                () => button.PeekAt(0, 1), () => button.ConsumeAt(0, 1), () => button.HoldTimeAt(0), () => button.CopyFrom(button),
                () => flag.HadValueInTimeWindowAt(0, true, 1), () => flag.KeptValueForAt(0, true, 1), () => flag.CopyFrom(flag),
            };
        }
    }

    /// <summary>Prints what a game sees when the native library is missing or too old.</summary>
    internal static class BadLibrary
    {
        public static void Run()
        {
            Throws<DllNotFoundException>(() => Console.WriteLine(Jump.SnapshotSize));
            Console.WriteLine(Throws<DllNotFoundException>(() => new Flag().Dispose()).Message);
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }
}
