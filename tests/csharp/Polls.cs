using System;
using static Leeway.Tests.Program;

namespace Leeway.Tests
{
    /// <summary>The polls that ButtonBuffer and Flag answer by themselves.</summary>
    [Suite]
    internal static class Polls
    {
        public static void APollThatCanChangeNothingReadsNoClock()
        {
            int reads = 0;
            var (button, flag) = (new ButtonBuffer(() => reads++), new Flag(false, () => reads++));
            button.ChangeState(true);
            button.Consume(9);
            flag.CurrentValue = true;
            reads = 0;
            button.ChangeState(true);
            flag.CurrentValue = true;
            var answers = (button.Peek(9), button.Consume(9).WasPressed, flag.HadValueInTimeWindow(true, 0), flag.KeptValueFor(false, 0));
            Expect((answers, reads), ((false, false, true, false), 0));
        }

        /// <summary>The twins are reloaded before each call, so that they remember nothing and always ask the library.</summary>
        public static void ShortcutsGiveTheLibrarysResultsErrorsAndBytes()
        {
            var random = new Random(1);
            double now = 0;
            var (buttons, flags) = (new[] { new ButtonBuffer(() => now), new ButtonBuffer(() => now) }, new[] { new Flag(false, () => now), new Flag(false, () => now) });
            double[] windows = { 0.1, 0.1, 0.1, 0.1, 0, 0.5, double.PositiveInfinity, -1, double.NaN };
            var (savedButton, savedFlag) = (new ButtonBuffer(), new Flag());
            for (int i = 0; i < 100000; i++)
            {
                now += random.Next(20) == 0 ? -random.NextDouble() : random.NextDouble() / 20;
                var (on, window, choice) = (random.Next(2) == 0, windows[random.Next(windows.Length)], random.Next(24));
                object Call(ButtonBuffer button, Flag flag)
                {
                    try
                    {
                        switch (choice)
                        {
                            case 0: button.ChangeState(on); break;
                            case 1: button.ChangeStateAt(now + 0.2, on); break;
                            case 2: button.Resync(on); break;
                            case 3: flag.CurrentValue = on; break;
                            case 4: flag.SetValueAt(now + 0.2, on); break;
                            case 5: flag.ForgetHistory(); break;
                            case 6: savedButton.CopyFrom(button); savedFlag.CopyFrom(flag); break;
                            case 7: button.CopyFrom(savedButton); flag.CopyFrom(savedFlag); break;
                            case < 11: return button.Consume(window).Token;
                            case < 13: return (flag.KeptValueFor(on, window), flag.CurrentValue);
                            default: return (flag.HadValueInTimeWindow(on, window), button.Peek(window));
                        }
                        return null;
                    }
                    catch (ArgumentException error)
                    {
                        return error.Message;
                    }
                }
                Expect(Call(buttons[0], flags[0]), Call(buttons[1], flags[1]));
                var states = new (ButtonSnapshot Button, FlagSnapshot Flag)[2];
                for (int twin = 0; twin < 2; twin++)
                {
                    buttons[twin].Save(out states[twin].Button);
                    flags[twin].Save(out states[twin].Flag);
                }
                Expect(states[0], states[1]);
                buttons[1].Load(states[1].Button);
                flags[1].Load(states[1].Flag);
            }
        }

        public static void ARememberedAnswerHidesNoBadClockAndNoDisposal()
        {
            double now = 0;
            var (button, flag) = (new ButtonBuffer(() => now), new Flag(false, () => now));
            Expect((button.Consume(1).WasPressed, flag.HadValueInTimeWindow(true, 1)), (false, false));
            now = double.PositiveInfinity;
            ExpectRefusals(("getTime", "finite", () => flag.HadValueInTimeWindow(true, 1)));
            now = 1;
            button.Dispose();
            flag.Dispose();
            Action[] polls = { () => button.Peek(1), () => flag.HadValueInTimeWindow(true, 1), () => flag.HadValueInTimeWindow(false, 1), () => _ = flag.CurrentValue };
            Array.ForEach(polls, poll => Throws<ObjectDisposedException>(poll));
        }

        public static void QueriesAtATimeNeedNoClock()
        {
            var (button, flag) = (new ButtonBuffer(() => throw new TimeoutException()), new Flag(false, () => throw new TimeoutException()));
            button.ChangeStateAt(1, true);
            flag.SetValueAt(1, true);
            Expect((button.PeekAt(2, 0.5), button.PeekAt(2, 1), button.HoldTimeAt(3), button.ConsumeAt(2, 1).IsStillHeld), (false, true, 2.0, true));
            Expect((flag.HadValueInTimeWindowAt(2, false, 0.5), flag.HadValueInTimeWindowAt(2, false, 1)), (false, true));
            Expect((flag.KeptValueForAt(2, true, 2), flag.KeptValueForAt(3, true, 2)), (false, true));
        }
    }
}
