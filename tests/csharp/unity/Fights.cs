using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif
using static Leeway.Tests.Program;
using static Leeway.Tests.Rig;

namespace Leeway.Tests
{
    /// <summary>A game's script. It takes moves in FixedUpdate, or else in Update.</summary>
    [RequireComponent(typeof(MovesInput))]
    internal sealed class Brawler : MonoBehaviour
    {
        private readonly List<string> taken = new List<string>(100);

        internal bool InUpdate { get; set; }
        internal Move Allowed { get; set; } = Move.All;
        internal MovesInput Input { get; private set; }

        /// <summary>The moves since this was last asked, after that many more frames.</summary>
        internal string TakenIn(int frames, float seconds = 0.02f)
        {
            Frames(frames, seconds);
            string all = string.Join(" ", taken);
            taken.Clear();
            return all;
        }

        private void Awake() => Input = GetComponent<MovesInput>();

        private void FixedUpdate() => Tick(!InUpdate);

        private void Update() => Tick(InUpdate);

        private void Tick(bool now)
        {
            if (now && Input.Take(Allowed) is string move)
            {
                taken.Add(move);
            }
        }
    }

    [Suite]
    internal static class Fights
    {
        private const string Attack = "<Keyboard>/j", Crouch = "<Keyboard>/c", Breath = "<Keyboard>/b";

        public static void TapsChordsAndChargesComeOnceAtEveryFrameRate()
        {
            foreach (float frame in new[] { 1f / 144, 0.02f, 0.04f })
            {
                InEachLoop(brawler =>
                {
                    int second = (int)(1 / frame);
                    Tap(Attack);
                    Expect(brawler.TakenIn(second, frame), "slash");
                    Key(true, Attack);
                    Frames(1, frame);
                    Tap(Crouch);
                    Key(false, Attack);
                    Expect(brawler.TakenIn(second, frame), "parry");
                    Key(true, Attack);
                    Expect((brawler.TakenIn(second, frame), brawler.Input.IsHeld("slash")), ("slash", true));
                    Key(false, Attack);
                    Expect(brawler.TakenIn(second, frame), "burst");
                    ExpectNear(brawler.Input.HeldTime(" Burst"), second * frame, 1e-4);
                });
            }
        }

        public static void AMoveIsTakenInTheFirstTickThatCanKnowOfIt() => InEachLoop(brawler =>
        {
#if ENABLE_INPUT_SYSTEM
            InputSystem.UpdatesInFixedSteps = !brawler.InUpdate;
#endif
            brawler.Allowed = brawler.Input["slash"];
            Tap(Attack);
            Expect(brawler.TakenIn(1), "slash");
        });

        public static void AMoveWaitsInGameTimeAndNotThroughAPause()
        {
            foreach (var (scale, frames, taken) in new[] { (1f, 5, "slash"), (1f, 15, ""), (0.25f, 25, "slash"), (0f, 20, "slash"), (0f, 30, "") })
            {
                InEachLoop(brawler =>
                {
                    (Time.timeScale, brawler.Allowed) = (scale, scale > 0 ? Move.None : Move.All);
                    Tap(Attack);
                    Frames(frames);
                    (Time.timeScale, brawler.Allowed) = (1, Move.All);
                    Expect((scale, frames, brawler.Input.Peek() ?? "", brawler.TakenIn(3)), (scale, frames, taken, taken));
                });
            }
        }

        public static void AScriptThatWasDisabledForLongWasPausedAndOneThatAllowedNothingWasNot()
        {
            foreach (var (disabled, frames, taken) in new[] { (true, 50, ""), (true, 20, "slash"), (false, 50, "slash") })
            {
                InEachLoop(brawler =>
                {
                    (brawler.enabled, brawler.Allowed) = (!disabled, Move.None);
                    Frames(frames);
                    Key(true, Attack);
                    Frames(1);
                    (brawler.enabled, brawler.Allowed) = (true, Move.All);
                    Expect((disabled, frames, brawler.Input.Moves.Waiting != Move.None, brawler.TakenIn(20)), (disabled, frames, taken != "", taken));
                    Key(false, Attack);
                    Expect(brawler.TakenIn(9), taken == "" ? "" : "burst");
                    Tap(Attack);
                    Expect(brawler.TakenIn(9), "slash");
                });
            }
        }

        public static void FingersKeepTimeInHitStop() => InEachLoop(brawler =>
        {
            (Time.timeScale, brawler.Allowed) = (0, Move.None);
            Key(true, Attack);
            Frames(15);
            Key(false, Attack);
            Frames(1);
            (Time.timeScale, brawler.Allowed) = (1, Move.All);
            Expect(brawler.TakenIn(5), "burst");
        });

        public static void APauseLengthensNoCharge() => InEachLoop(brawler =>
        {
            Key(true, Attack);
            Expect(brawler.TakenIn(25), "slash");
            Time.timeScale = 0;
            Frames(100);
            Time.timeScale = 1;
            Frames(5);
            Key(false, Attack);
            Expect(brawler.TakenIn(5), "burst");
            ExpectNear(brawler.Input.HeldTime("burst"), 0.6, 0.05);
        });

        public static void LosingFocusOrBeingDisabledReleasesNoCharge()
        {
            Action<Brawler>[] interruptions = { _ => Engine.Focus(false), brawler => brawler.Input.enabled = false };
            Array.ForEach(interruptions, interrupt => InEachLoop(brawler =>
            {
                Key(true, Attack);
                Expect(brawler.TakenIn(20), "slash");
                interrupt(brawler);
                Expect((brawler.TakenIn(20), brawler.Input.IsHeld("slash")), ("", false));
            }));
        }

        public static void ASecondPlayWorks() => InEachLoop(brawler =>
        {
            Engine.Stop();
            Play();
            Tap(Attack);
            Expect(brawler.TakenIn(9), "slash");
        });

        public static void EditsInPlayTakeEffectAndAnOverrideOutlastsThem() => InEachLoop(brawler =>
        {
            MovesInput input = brawler.Input;
            input.moves[2].overrides.Add(new MoveOverride { setting = MoveSetting.BufferTime, value = 1 });
            input.moves[0].pattern = "tap Crouch";
            Moves kept = input.Moves;
            input.sharedSettings = ScriptableObject.CreateInstance<MoveSettingsAsset>();
            (input.sharedSettings.settings.bufferTime, input.newestWins) = (0.3f, true);
            Frames(1);
            Expect((kept.Get(input["parry"], MoveSetting.BufferTime), kept.Get(input["slash"], MoveSetting.BufferTime), kept.NewestWins), (0.3, 1.0, true));
            Tap(Crouch);
            Expect(brawler.TakenIn(3), "parry");
        });

        public static void TwoPatternsMayShareAName() => InEachLoop(brawler =>
        {
            brawler.Input.Add("slash", "Crouch");
            brawler.Allowed = brawler.Input["slash"];
            Frames(1);
            Key(true, Crouch);
            Expect((brawler.TakenIn(9), brawler.Input.IsHeld("slash")), ("slash", true));
            brawler.Input.Moves.Save(out MovesSnapshot crouched);
            Tap(Attack);
            Expect((brawler.TakenIn(9), brawler.Input.IsHeld("slash")), ("slash", false));
            brawler.Input.Moves.Load(crouched);
            Expect(brawler.Input.IsHeld("slash"), true);
        });

        public static void ABadPatternOrAnUnknownButtonIsNamedOnceAndTheRestWorks()
        {
            Brawler brawler = NewBrawler();
            MovesInput input = brawler.GetComponent<MovesInput>();
            (input.moves[0].pattern, input.moves[1].pattern) = ("Crouch + Crouch", "hold Atack");
#if UNITY_EDITOR
            Expect((Inspect(input).Contains("\"parry\""), Inspect(input).Contains("\"Crouch\"")), (true, true));
#endif
            Play();
            ExpectLogged("\"Crouch\"", "\"Atack\"");
            ExpectRefusals(("pattern", "\"hold\"", () => input.Add("x", "hold Attack + Jump")), ("name", "\"kick\"", () => _ = input["kick"]));
            Tap(Attack);
            Expect((brawler.TakenIn(3), input.moves.Count, input["parry"], input.IsHeld("parry")), ("slash", 3, Move.None, false));
#if UNITY_EDITOR
            Expect(Inspect(input).Contains("no input called \"Atack\""), true);
#endif
        }

#if UNITY_EDITOR
        public static void TheInspectorSaysWhyAMoveDidNotCome() => InEachLoop(brawler =>
        {
            brawler.Allowed = brawler.Input["parry"];
            Key(true, Attack);
            Frames(3);
            string text = Inspect(brawler.Input);
            Expect((text.Contains("slash: " + brawler.Input.Moves.Why(brawler.Input["slash"], Move.None)), text.Contains("Attack: pressed 40 ms ago, still down")), (true, true));
        });
#endif

#if ENABLE_INPUT_SYSTEM
        public static void EachPlayerHasItsOwnMovesAndAnActionsNameWinsOverAKeyword()
        {
            Brawler[] brawlers = { NewBrawler(), Add<Brawler>() };
            AddButton("Hold Breath", Breath);
            Actions.FindAction("Hold Breath").AddBinding("<Gamepad>/buttonWest");
            foreach (var (brawler, device) in brawlers.Zip(new InputDevice[] { Keyboard.current, Gamepad.current }, ValueTuple.Create))
            {
                brawler.GetComponent<MovesInput>().moves.Add(new MoveEntry { name = "aim", pattern = "hold  breath" });
                PlayerInput player = brawler.gameObject.AddComponent<PlayerInput>();
                (player.Asset, player.defaultActionMap, player.Device) = (Actions, "Player", device);
            }
            Play();
            Tap("<Gamepad>/buttonWest");
            Expect((brawlers[0].TakenIn(3), brawlers[1].TakenIn(0)), ("", "aim"));
        }

        public static void ChangesWithinOneFrameKeepTheirOrder() => InEachLoop(brawler =>
        {
            Tap(Crouch);
            Tap(Attack);
            Tap(Crouch);
            Frames(1);
            var presses = new RecentPress[4];
            Expect(string.Join("", presses.Take(brawler.Input.Moves.RecentPresses(presses)).Select(press => press.Button)), "101");
        });
#endif

#if ENABLE_LEGACY_INPUT_MANAGER || UNITY_2022_3_OR_NEWER
        public static void TheSampleBuffersASlashThroughItsRecovery()
        {
            NewButtons();
            Add<Samples.Fighter>();
            Play();
            Tap(Attack);
            Frames(12);
            Tap(Attack);
            Frames(3);
            ExpectLogged("slash");
            Frames(10);
            ExpectLogged("slash");
        }
#endif

        public static void PlayMakesNoGarbage() => InEachLoop(brawler =>
        {
            Action tap = Tapper(Attack);
            long garbage = Garbage(() =>
            {
                tap();
                Frames(10);
                _ = (brawler.Input["slash"], brawler.Input.IsHeld("slash"), brawler.Input.Moves);
            });
            Expect((garbage, brawler.TakenIn(0).Split(' ').Length), (0L, 40));
        });

        private static void NewButtons()
        {
            NewProject();
            AddButton("Attack", Attack);
            AddButton("Crouch", Crouch);
        }

        private static Brawler NewBrawler()
        {
            NewButtons();
            Brawler brawler = Add<Brawler>();
            MovesInput input = brawler.GetComponent<MovesInput>();
            input.moves.AddRange(new[] { ("parry", "Attack + Crouch"), ("burst", "hold Attack, release Attack"), ("slash", "Attack") }
                .Select(move => new MoveEntry { name = move.Item1, pattern = move.Item2 }));
#if ENABLE_INPUT_SYSTEM && (ENABLE_LEGACY_INPUT_MANAGER || !UNITY_2022_3_OR_NEWER)
            input.buttons.AddRange(new[] { "Attack", "Crouch" }.Select(name => new InputButton { name = name, action = InputActionReference.Create(Actions.FindAction(name)) }));
#endif
            return brawler;
        }

        private static void InEachLoop(Action<Brawler> test)
        {
            foreach (bool inUpdate in new[] { false, true })
            {
                Brawler brawler = NewBrawler();
                brawler.InUpdate = inUpdate;
                Play();
                test(brawler);
                ExpectLogged();
            }
        }
    }
}
