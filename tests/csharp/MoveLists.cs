using System;
using static Leeway.Tests.Program;

namespace Leeway.Tests
{
    [Suite]
    internal static class MoveLists
    {
        private const Move Parry = (Move)1, Slash = (Move)2;

        public static void TheExampleParries() => Expect(Combat.TwoButtonsParry(), true);

        public static void AFaultNamesItsWordAndItsPlaceInAnyScript()
        {
            Moves moves = New();
            moves.AddButton("прыжок");
            PatternFault fault = moves.FindFault("прыжок, tap 斬り");
            Expect((fault.Word, fault.Start, fault.IsUnknownName, moves.FindFault("hold прыжок")), ("斬り", 12, true, null));
            Expect((Moves.PatternUses("hold Light Attack", "light attack"), Moves.PatternUses("hold Light Attack", "Attack")), (true, false));
        }

        public static void BadInputNamesItsParameterAndChangesNothing()
        {
            Moves moves = New();
            moves.Save(out MovesSnapshot before);
            ExpectRefusals(
                ("pattern", "\"lihgt\"", () => moves.Add("heavy, lihgt")),
                ("pattern", "256", () => moves.Add(new string('a', 1000))),
                ("pattern", "zero", () => moves.Add("light\0, heavy")),
                ("pattern", "null", () => moves.Add(null)),
                ("name", "name", () => moves.AddButton("light")),
                ("button", "button", () => moves.SetButton(2, false)),
                ("button", "button", () => moves.SetButton(32, false)),
                ("button", "button", () => moves.ResyncButton(-1, true)),
                ("down", "button", () => moves.SetButtons(5)),
                ("delta", "delta", () => moves.Step(double.NaN)),
                ("gameDelta", "delta", () => moves.Step(0.02, -1)),
                ("GapTime", "0 to 5", () => moves.Set(Move.All, MoveSetting.GapTime, 9)),
                ("setting", "setting", () => moves.Set(Slash, (MoveSetting)99, 0)),
                ("moves", "move", () => moves.Set((Move)4, MoveSetting.GapTime, 0)),
                ("move", "several", () => moves.IsHeld(Parry | Slash)),
                ("move", "move", () => moves.Get(Move.None, MoveSetting.GapTime)),
                ("snapshot", "other", () => new Moves().Load(before)));
            moves.Save(out MovesSnapshot after);
            Expect(after == before, true);
        }

        public static void ACopyOrALoadBringsItsWaitingMoveAndItsButtons()
        {
            var (moves, copy, loaded) = (New(), new Moves(), New());
            moves.NewestWins = true;
            moves.SetButtons(3);
            moves.Step(0.02);
            moves.Save(out MovesSnapshot snapshot);
            loaded.Step(0.02);
            loaded.Load(snapshot);
            copy.CopyFrom(moves);
            foreach (Moves each in new[] { copy, loaded })
            {
                Expect((each.Take(), each.IsHeld(Parry)), (Parry, true));
                each.SetButtons(0);
                each.Step(0.02);
                Expect(each.IsHeld(Parry), false);
            }
            Expect((copy.NewestWins, moves.Peek()), (true, Parry));
        }

        public static void ItSaysWhyAMoveIsKeptBackAndWhatWasPressed()
        {
            Moves moves = New();
            moves.SetButton(0, true);
            moves.Step(0.02);
            moves.Step(0.02);
            MoveStatus status = moves.Why(Slash);
            Expect((status.Reason, status.Other, moves.Why(Slash, Slash).Reason), (MoveReason.Rival, Parry, MoveReason.Ready));
            Expect(status.ToString().Contains("chord"), true);
            var presses = new RecentPress[Moves.MaxRecentPresses];
            Expect((moves.RecentPresses(presses), moves.RecentPresses(default)), (1, 0));
            Expect((presses[0].Button, presses[0].Age, presses[0].Length, presses[0].IsDown), (0, 0.02, 0.02, true));
        }

        public static void PlayMakesNoGarbageAndEndsWithDisposal()
        {
            var (moves, spare, presses, down) = (New(), New(), new RecentPress[4], 0u);
            var snapshot = new MovesSnapshot[1];
            Action[] calls =
            {
                () => moves.SetButtons(down ^= 1), () => moves.Step(0.02), () => moves.Peek(), () => moves.Take(), () => moves.SetButton(1, false),
                () => moves.IsHeld(Slash), () => moves.HeldTime(Slash), () => moves.Why(Slash), () => moves.RecentPresses(presses),
                () => moves.Save(out snapshot[0]), () => moves.Load(snapshot[0]), () => spare.CopyFrom(moves), () => moves.ResyncButton(1, false), moves.Clear,
            };
            Action<Action> invoke = call => call();
            Expect(Garbage(() => Array.ForEach(calls, invoke)), 0);
            moves.Dispose();
            Array.ForEach(calls, call => Throws<ObjectDisposedException>(call));
        }

        private static Moves New()
        {
            var moves = new Moves();
            Expect((moves.AddButton("light"), moves.AddButton("heavy"), moves.Add("light + heavy"), moves.Add("light")), (0, 1, Parry, Slash));
            moves.SetButton(0, false);
            return moves;
        }
    }
}
