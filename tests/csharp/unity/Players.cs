#if ENABLE_INPUT_SYSTEM
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.InputSystem;
using static Leeway.Tests.Program;
using static Leeway.Tests.Rig;

namespace Leeway.Tests
{
    /// <summary>PlayerInput, interactions and rebinding.</summary>
    [Suite]
    internal static class Players
    {
        private const string South = "<Gamepad>/buttonSouth", Trigger = "<Gamepad>/rightTrigger";

        public static void EachPlayerJumpsAloneWhicheverComponentWakesFirst()
        {
            for (int variant = 0; variant < 8; variant++)
            {
                Hero[] heroes = TwoHeroes(assigned: (variant & 1) != 0, alwaysClones: (variant & 2) != 0);
                Engine.ReverseTies = (variant & 4) != 0;
                Engine.Changed();
                Play();
                Key(true);
                Expect((JumpsSoon(heroes[0]), heroes[1].Jumps), (1, 0));
                Tap(South);
                Expect((JumpsSoon(heroes[0]), heroes[1].Jumps), (1, 1));
                Expect((heroes[0].Input.Jump.IsHeld, heroes[1].Input.Jump.IsCut), (true, true));
                ExpectLogged();
            }
        }

        public static void APlayersRebindAndNewActionsAreFollowed()
        {
            Hero[] heroes = TwoHeroes();
            Play();
            PlayerInput second = heroes[1].GetComponent<PlayerInput>();
            second.actions.FindAction("Jump").Bindings[1] = (Trigger, null, 1);
            Tap(South);
            Expect(JumpsSoon(heroes[1]), 0);
            Tap(Trigger);
            Expect(JumpsSoon(heroes[1]), 1);
            second.actions = Actions.Clone();
            Frames(10);
            Tap(South);
            Expect(JumpsSoon(heroes[1]), 2);
        }

        public static void APlayerInAMenuDisabledOrGoneHearsNobody()
        {
            Hero[] heroes = TwoHeroes();
            Play();
            PlayerInput second = heroes[1].GetComponent<PlayerInput>();
            second.SwitchCurrentActionMap("UI");
            (heroes[1].Input.enabled, heroes[1].Input.enabled) = (false, true);
            foreach (System.Action then in new System.Action[] { () => { }, () => second.enabled = false, () => Object.Destroy(second) })
            {
                then();
                Frames(10);
                Tap(South);
                Tap();
                Expect(JumpsSoon(heroes[1]), 0);
            }
            Expect(heroes[0].Jumps, 3);
        }

        public static void APlayerMayBeAboveOrChosen()
        {
            Hero[] heroes = TwoHeroes();
            var (child, chosen) = (Add<Hero>(), Add<Hero>());
            child.transform.parent = heroes[1].transform;
            chosen.GetComponent<JumpInput>().player = heroes[1].GetComponent<PlayerInput>();
            Play();
            Tap();
            Expect(JumpsSoon(child) + chosen.Jumps, 0);
            Tap(South);
            Expect(JumpsSoon(child) + chosen.Jumps, 2);
        }

        public static void AnActionAssignedInPlayIsEnabledAndHeardInPlaceOfTheOld() => InEachLoop(hero =>
        {
            hero.Input.action = InputActionReference.Create(Actions.AddActionMap("Other").AddAction("Leap", InputActionType.Button, South));
            Frames(1);
            Tap();
            Expect(JumpsSoon(hero), 0);
            Tap(South);
            Expect(JumpsSoon(hero), 1);
        });

        public static void TheControlsRealPositionCountsWhateverTheInteraction()
        {
            (string Kind, float PressPoint, string Phases)[] interactions =
            {
                ("Press", 0.5f, "started performed canceled"), ("Press", 0.2f, "started performed canceled"),
                ("ReleaseOnly", 0.5f, "started performed canceled"), ("Hold", 0.5f, "started performed canceled"),
                ("Tap", 0.5f, "started canceled"), ("MultiTap", 0.5f, "started canceled"),
            };
            foreach (var (kind, pressPoint, phases) in interactions)
            {
                var raised = new List<string>();
                Hero hero = Start<Hero>();
                InputAction action = Actions.FindAction("Jump");
                action.AddBinding(Trigger);
                action.Interaction = new Interaction { Kind = kind, PressPoint = pressPoint, Raised = raised.Add };
                void Pull(float to, int frames)
                {
                    InputSystem.Queue(Control(Trigger), to);
                    Frames(frames);
                }
                Pull(0.3f, 2);
                Pull(1, 2);
                hero.Grounded = false;
                Pull(0.45f, 30);
                Expect((kind, hero.Jumps, hero.Input.Jump.IsHeld), (kind, 1, true));
                Pull(0, 2);
                Expect((kind, hero.Input.Jump.IsCut, string.Join(" ", raised)), (kind, true, phases));
                hero.Grounded = true;
                foreach (int jumps in new[] { 2, 3 })
                {
                    Tap(Trigger);
                    Frames(7);
                    Expect((kind, hero.Jumps), (kind, jumps));
                }
            }
        }

        public static void ResyncFromACallbackThatRunsBeforeTheJumpActionKnowsOfTheKey() => InEachLoop(hero =>
        {
            InputAction submit = Actions.FindAction("Submit");
            submit.Enable();
            submit.Interaction.Raised = _ =>
            {
                Expect(Actions.FindAction("Jump").IsPressed(), false);
                hero.Input.Resync();
            };
            Key(true);
            Expect(JumpsSoon(hero), 0);
        });

        public static void WhatFixedStepsReadLateAfterAPauseOrAReturnOfFocusDoesNotJump()
        {
            System.Action<bool>[] stops = { on => Time.timeScale = on ? 0 : 1, on => Engine.Focus(!on) };
            System.Array.ForEach(stops, stop => InEachLoop(hero =>
            {
                InputSystem.UpdatesInFixedSteps = true;
                hero.Blocked = true;
                Key(true);
                Frames(10);
                hero.Blocked = false;
                stop(true);
                Frames(50);
                if (Time.timeScale == 0)
                {
                    Key(false);
                    Key(true);
                }
                stop(false);
                Frames(30, 0.002f);
                Expect(hero.Jumps, 0);
                Key(false);
                Key(true);
                Expect(JumpsSoon(hero), 1);
            }));
        }

        public static void AnActionThatIsEnabledOverAHeldKeyDoesNotJump() => InEachLoop(hero =>
        {
            InputAction action = Actions.FindAction("Jump");
            action.Type = InputActionType.Value;
            action.Disable();
            Key(true);
            Frames(5);
            action.Enable();
            Expect((JumpsSoon(hero), action.IsPressed()), (0, true));
            Key(false);
            Key(true);
            Expect(JumpsSoon(hero), 1);
            action.Disable();
            Frames(1);
            Expect(hero.Input.Jump.IsCut, true);
        });

#if LEEWAY_UI
        public static void ASecondFingerCountsByItsOwnPlace() => InEachLoop(hero =>
        {
            const string Second = "<Touchscreen>/touch1";
            var finger = new UnityEngine.InputSystem.Controls.TouchControl();
            UnityEngine.EventSystems.EventSystem.current = new GameObject("UI").AddComponent<UnityEngine.EventSystems.EventSystem>();
            Actions.FindAction("Jump").AddBinding(Second);
            Control(Second).parent = finger;
            foreach (var (x, jumps) in new[] { (50, 0), (250, 1) })
            {
                finger.position.Point = new Vector2(x, 0);
                Tap(Second);
                Expect(JumpsSoon(hero), jumps);
            }
        });
#endif

        public static void TheTwoPlayerSampleRunsAndJumpsEachAlone()
        {
            Start<Samples.TwoPlayers>();
            Transform[] players = PlayerInput.all.Select(player => player.transform).ToArray();
            Key(true, "<Keyboard>/d");
            Key(true, "<Keyboard>/upArrow");
            Frames(20);
            ExpectNear(players[0].position.x, -2 + (6 * 0.4), 0.01);
            ExpectNear(players[1].position.y, 2, 0.01);
            Expect((players.Length, players[0].position.y, players[1].position.x), (2, 0f, 2f));
        }

        /// <summary>One on the keyboard, and one on the pad.</summary>
        private static Hero[] TwoHeroes(bool assigned = true, bool alwaysClones = false)
        {
            NewProject();
            Actions.FindAction("Jump").AddBinding(South);
            return new InputDevice[] { Keyboard.current, Gamepad.current }.Select(device =>
            {
                Hero hero = assigned ? Add<Hero>() : new GameObject("Hero").AddComponent<Hero>();
                PlayerInput player = hero.gameObject.AddComponent<PlayerInput>();
                (player.Asset, player.defaultActionMap, player.Device, player.AlwaysClones) = (Actions, "Player", device, alwaysClones);
                return hero;
            }).ToArray();
        }
    }
}
#endif
