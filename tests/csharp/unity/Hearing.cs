using System;
using System.Linq;
using UnityEngine;
using static Leeway.Tests.Program;
using static Leeway.Tests.Rig;

namespace Leeway.Tests
{
    /// <summary>What holds with either input back end.</summary>
    [Suite]
    internal static class Hearing
    {
        public static void EachTapIsOneCutJumpWithNoneOneOrTwoFixedStepsInAFrame()
        {
            foreach (float frame in new[] { 1f / 144, 0.02f, 0.04f })
            {
                InEachLoop(hero =>
                {
                    for (int i = 0; i < 10; i++)
                    {
                        Tap();
                        Frames(31, frame);
                    }
                    Expect((hero.Jumps, hero.Results.Count(result => result.Jumped && result.IsCut && !result.Buffered)), (10, 10));
                });
            }
        }

        public static void APressIsSteppedInTheFirstTickThatCanKnowOfIt() => InEachLoop(hero =>
        {
#if ENABLE_INPUT_SYSTEM
            UnityEngine.InputSystem.InputSystem.UpdatesInFixedSteps = !hero.InUpdate;
#endif
            Key(true);
            Frames(1, 0.04f);
            Expect((hero.Jumps, hero.Results.Count(result => result.IsHeld)), (1, hero.InUpdate ? 1 : 2));
        });

        public static void AReleaseAndAPressInOneFrameAreANewPress() => InEachLoop(hero =>
        {
            Key(true);
            Frames(20);
            Key(false);
            Key(true);
            Expect((JumpsSoon(hero), hero.Input.Jump.IsHeld), (2, true));
        });

        public static void ADefaultProjectNeedsNoAction()
        {
            NewProject();
            Hero hero = new GameObject("Hero").AddComponent<Hero>();
            Play();
            Tap();
#if ENABLE_LEGACY_INPUT_MANAGER || UNITY_2022_3_OR_NEWER
            Expect(JumpsSoon(hero), 1);
#else
            Expect(JumpsSoon(hero), 0);
            ExpectLogged("\"Jump\"");
#endif
        }

        public static void AnUnknownButtonIsNamedOnceAndAnEmptyOneLeavesTheFeedingToTheGame()
        {
            NewProject();
            Hero hero = new GameObject("Hero").AddComponent<Hero>();
            hero.GetComponent<JumpInput>().buttonName = "Jmup";
            Play();
            ExpectLogged("\"Jmup\"");
            hero.Input.buttonName = "";
            Frames(1);
            hero.Input.Jump.SetButton(true);
            Frames(20);
            hero.Input.Resync();
            hero.Input.Jump.SetButton(true);
            Tap();
            Expect(JumpsSoon(hero), 1);
        }

        public static void ASecondPlayOnTheSameObjectsWorks() => InEachLoop(hero =>
        {
            hero.Input.settings.airJumps = 1;
            hero.Input.recordPlaytest = true;
            Frames(100);
            Tap();
            Frames(3);
            Time.timeScale = 0;
            Frames(40);
            Jump first = hero.Input.Jump;
            Engine.Stop();
            Throws<ObjectDisposedException>(first.Reset);
            Play();
            Tap();
            Expect((JumpsSoon(hero), hero.Input.Jump.AirJumps, Playtest.Tuner.Count(TunerCount.Presses)), (2, 1, 1L));
            Expect(Engine.Objects.Count, 2);
        });

        public static void AKeyHeldAcrossAnInterruptionDoesNotJump()
        {
            Action<Hero>[] interruptions =
            {
                hero => Engine.Send("OnApplicationPause"),
                hero => hero.Input.Resync(),
                hero => (hero.Input.enabled, hero.Input.enabled) = (false, true),
            };
            Array.ForEach(interruptions, interrupt => InEachLoop(hero =>
            {
                hero.Blocked = true;
                Key(true);
                Frames(1);
                interrupt(hero);
                hero.Blocked = false;
                Expect(JumpsSoon(hero), 0);
                Key(false);
                Key(true);
                Expect((JumpsSoon(hero), hero.Input.Jump.IsHeld), (1, true));
            }));
        }

        public static void FocusThatReturnsWithTheKeyHeldDoesNotJump() => InEachLoop(hero =>
        {
            Key(true);
            Frames(20);
            Engine.Focus(false);
            Frames(20);
            Engine.Focus(true);
            Expect(JumpsSoon(hero), 1);
            Key(false);
            Key(true);
            Expect(JumpsSoon(hero), 2);
        });

        public static void WhatIsPressedWhileDisabledOrAsItIsEnabledNeverCounts() => InEachLoop(hero =>
        {
            hero.Input.enabled = false;
            Tap();
            Frames(1);
            Hero dialogue = Add<Hero>();
            dialogue.Instead = () => hero.Input.enabled = true;
            Key(true);
            Expect(JumpsSoon(hero), 0);
        });

#if LEEWAY_UI
        public static void AClickOrATouchOnTheUIDoesNotJump()
        {
            // The UI, a collider in the world, and nothing.
            foreach (var (x, respectUI, locked, jumps) in new[] { (50, true, false, 0), (150, true, false, 1), (250, true, false, 1), (50, false, false, 1), (50, true, true, 1) })
            {
                foreach (string key in new[] { "<Mouse>/leftButton", "<Touchscreen>/press", Space })
                {
                    bool touch = key.Contains("Touch");
                    Hero hero = Start<Hero>();
                    UnityEngine.EventSystems.EventSystem.current = new GameObject("UI").AddComponent<UnityEngine.EventSystems.EventSystem>();
                    (Input.Buttons["Jump"], Input.mousePosition, Input.Finger) = (key, new Vector3(touch ? 999 : x, 0, 0), touch ? new Vector2(x, 0) : (Vector2?)null);
#if ENABLE_INPUT_SYSTEM
                    Actions.FindAction("Jump").Bindings.Add((key, null, 1));
                    UnityEngine.InputSystem.InputSystem.Mouse.position.Point = Input.mousePosition;
                    UnityEngine.InputSystem.InputSystem.Touchscreen.position.Point = new Vector2(x, 0);
#endif
                    (hero.Input.respectUI, Cursor.lockState) = (respectUI, locked ? CursorLockMode.Locked : CursorLockMode.None);
                    Frames(1);
                    Tap(key);
                    Expect((key, x, JumpsSoon(hero)), (key, x, key == Space ? 1 : touch && locked ? 0 : jumps));
                    ExpectLogged();
                }
            }
        }
#endif

#if ENABLE_LEGACY_INPUT_MANAGER || UNITY_2022_3_OR_NEWER
        public static void AnyComponentCanListen()
        {
            Dash dash = Start<Dash>(_ => AddButton("Sprint", "<Keyboard>/leftShift"));
            Tap("<Keyboard>/leftShift");
            Frames(3);
            Expect((dash.TryStart(), dash.TryStart()), (true, false));
        }

        public static void AListenerThatThrowsOrIsAbandonedHarmsNoOther()
        {
            Hero hero = Start<Hero>();
            Transform owner = new GameObject("Faulty").transform;
            var faulty = new InputListener(owner, (_, _) => throw new TimeoutException(), (_, _) => { });
            faulty.Add("Jump");
            faulty.Enable();
            (hero.Input.enabled, hero.Input.enabled) = (false, true);
            Frames(1);
            Key(true);
            Expect(JumpsSoon(hero), 1);
            ExpectLogged("TimeoutException");
            UnityEngine.Object.Destroy(owner.gameObject);
            Key(false);
            Frames(3);
        }
#endif

        public static void PlayMakesNoGarbage()
        {
            Hero hero = Start<Hero>(each => each.gameObject.AddComponent<JumpMotion>());
            JumpMotion motion = hero.GetComponent<JumpMotion>();
            var (speed, jumps) = (0f, 0);
            hero.Instead = () => (speed, jumps) = (motion.Step(Time.deltaTime, 0, true), jumps + (motion.Result.Jumped ? 1 : 0));
            Action tap = Tapper(Space);
            long garbage = Garbage(() =>
            {
                tap();
                Frames(10);
            });
            Expect((garbage, jumps), (0L, 40));
        }

        public static void TheDefaultClockIsUnscaledTime()
        {
            Time.unscaledTimeAsDouble = 86400.001;
            Expect(new Flag { CurrentValue = true }.LastChangeTime, 86400.001);
        }
    }
}
