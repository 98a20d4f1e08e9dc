using System;
using static Leeway.Tests.Program;

namespace Leeway.Tests
{
    [Suite]
    internal static class Arcs
    {
        public static void EachWayOfSteppingReachesTheHeight()
        {
            foreach (int way in new[] { 0, 1, 2 })
            {
                var (jump, arc) = (new Jump { Tuner = way == 1 ? new Tuner() : null }, new JumpArc(3.5, 0.4));
                double speed = 0, height = 0;
                jump.SetButton(true);
                for (int tick = 0; tick < 12; tick++)
                {
                    if (way == 2)
                    {
                        speed = arc.Step(1.0 / 30, jump.Step(1.0 / 30, tick == 0), speed);
                    }
                    else
                    {
                        jump.Step(arc, 1.0 / 30, ref speed, tick == 0);
                    }
                    height += speed / 30;
                }
                ExpectNear(height, 3.5, 1e-9);
            }
        }

        public static void AnArcTellsALevelDesignerItsNumbers()
        {
            var (arc, copy) = (new JumpArc(2, 0.5) { FallMultiplier = 1 }, new JumpArc(9, 1));
            copy.CopyFrom(arc);
            Expect((copy.TakeoffSpeed, copy.Gravity, copy.AirTime), (8.0, 16.0, 1.0));
        }

        public static void ARefusedCallChangesNeitherTheJumpNorTheArc()
        {
            foreach (Tuner tuner in new[] { null, new Tuner() })
            {
                var (jump, arc, disposed) = (new Jump { Tuner = tuner }, new JumpArc(2, 0.4), new JumpArc(2, 0.4));
                double speed = 1, bad = double.NaN;
                jump.SetButton(true);
                arc.Save(out ArcSnapshot before);
                ExpectRefusals(
                    ("height", "height", () => _ = new JumpArc(0, 0.4)),
                    ("timeToApex", "time", () => _ = new JumpArc(2, 400)),
                    ("TapHeight", "0.01 to 1", () => arc.TapHeight = 2),
                    ("speed", "speed", () => jump.Step(arc, 0.02, ref bad, true)),
                    ("delta", "delta", () => jump.Step(arc, -1, ref speed, true)),
                    ("arc", "null", () => jump.Step(null, 0.02, ref speed, true)),
                    ("height", "height", () => jump.Launch(arc, -1)),
                    ("height", "height", () => jump.Bounce(arc, double.NaN)));
                disposed.Dispose();
                Expect(Throws<ObjectDisposedException>(() => jump.Step(disposed, 0.02, ref speed, true)).ObjectName, "JumpArc");
                arc.Save(out ArcSnapshot after);
                Expect((jump.IsPressWaiting, speed, after), (true, 1.0, before));
            }
        }
    }
}
