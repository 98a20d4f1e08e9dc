using System;
using System.Linq;
using UnityEngine;
using static Leeway.Tests.Program;
using static Leeway.Tests.Rig;

namespace Leeway.Tests
{
    /// <summary>Hit-stop, pauses, and ticks without a step.</summary>
    [Suite]
    internal static class Stops
    {
        public static void APressWaitsThroughHitStopAndNotThroughAPause()
        {
            foreach (var (frames, jumps) in new[] { (8, 1), (25, 1), (26, 0), (600, 0) })
            {
                InEachLoop(hero =>
                {
                    Time.timeScale = 0;
                    Tap();
                    Frames(frames);
                    Time.timeScale = 1;
                    Expect((frames, JumpsSoon(hero)), (frames, jumps));
                });
            }
        }

        public static void TheKeyThatClosesAPauseMenuDoesNotJump() => InEachLoop(hero =>
        {
            Time.timeScale = 0;
            Frames(50);
            Key(true);
            Frames(1);
            Time.timeScale = 1;
            Expect((hero.Input.Jump.IsPressWaiting, JumpsSoon(hero)), (false, 0));
            Key(false);
            Key(true);
            Expect(JumpsSoon(hero), 1);
        });

        public static void AScriptThatWasDisabledForLongWasPausedAndOneThatChoseNotToStepWasNot()
        {
            foreach (var (disabled, frames, jumps) in new[] { (true, 50, 0), (true, 20, 1), (false, 50, 1) })
            {
                InEachLoop(hero =>
                {
                    (hero.enabled, hero.Instead) = (!disabled, () => { });
                    Frames(frames);
                    Key(true);
                    Frames(1);
                    (hero.enabled, hero.Instead) = (true, null);
                    Expect((disabled, frames, hero.Input.Jump.IsPressWaiting, JumpsSoon(hero)), (disabled, frames, jumps == 1, jumps));
                });
            }
        }

        public static void ASlowRecordingKeepsHitStopShort() => InEachLoop(hero =>
        {
            (Time.captureDeltaTime, Time.timeScale) = (0.02f, 0);
            Tap();
            Frames(8, seconds: 1);
            Time.timeScale = 1;
            Expect(JumpsSoon(hero), 1);
        });

        public static void APressAgesOverUnsteppedAndSkippedTicksAsOverBlockedOnes()
        {
            Action<Hero>[] ways =
            {
                hero => hero.Blocked = true,
                hero => hero.Instead = () => { },
                hero => hero.Instead = () => hero.Input.Jump.Skip(Time.deltaTime),
                hero => hero.enabled = false,
            };
            foreach (var (way, ticks) in ways.SelectMany(way => new[] { (way, 4), (way, 5) }))
            {
                InEachLoop(hero =>
                {
                    way(hero);
                    hero.Input.Jump.SetButton(true);
                    Frames(ticks);
                    (hero.Blocked, hero.Instead, hero.enabled) = (false, null, true);
                    Expect((ticks, JumpsSoon(hero)), (ticks, ticks == 4 ? 1 : 0));
                });
            }
        }

        public static void AGapThatTheGameSkipsAtItsEndCountsOnce() => InEachLoop(hero =>
        {
            (hero.Input.settings.preset, hero.Input.settings.customCoyoteTime) = (JumpPreset.Custom, 0.5f);
            hero.Instead = () => { };
            Frames(9);
            hero.Instead = () => hero.Input.Jump.Skip(0.2);
            Frames(1);
            ExpectNear(hero.Input.Jump.GraceLeft, 0.3, 1e-6);
        });

        public static void AReleaseWithoutStepsCutsTheJumpAndASnapshotIsNoFresher() => InEachLoop(hero =>
        {
            Key(true);
            Frames(2);
            hero.enabled = false;
            Key(false);
            Frames(2);
            Expect(hero.Input.Jump.IsCut, true);
            Tap();
            Frames(60);
            hero.Input.Jump.Save(out JumpSnapshot snapshot);
            hero.Input.Jump.Load(snapshot);
            hero.enabled = true;
            Expect(JumpsSoon(hero), 1);
        });

        public static void GraceRunsOutWhileTheObjectIsInactive() => InEachLoop(hero =>
        {
            hero.Grounded = false;
            hero.gameObject.SetActive(false);
            Frames(60);
            hero.gameObject.SetActive(true);
            Expect(hero.Input.Jump.GraceLeft, 0);
        });

        public static void AGameThatStepsAtItsOwnPaceLosesNoTime()
        {
            // Netcode at 30 Hz, a character in slow motion, and one in its own hit-stop.
            foreach (var (interval, delta) in new[] { (1.0 / 30, 1.0 / 30), (0, 0.001), (0, 0) })
            {
                Hero hero = Start<Hero>(each => each.InUpdate = true);
                hero.Input.Jump.CoyoteTime = 5;
                double owed = interval, counted = 0;
                hero.Instead = () =>
                {
                    if ((owed += Time.deltaTime) >= interval)
                    {
                        (owed, counted) = (owed - interval, counted + delta);
                        hero.Input.Jump.Step(delta, grounded: false);
                    }
                };
                Frames(300, 1f / 144);
                ExpectNear(hero.Input.Jump.GraceLeft, 5 - counted, 1e-6);
            }
        }
    }
}
