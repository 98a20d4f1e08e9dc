using System;

namespace Leeway.Tests
{
    /// <summary>Replays a tape from standard input. tests/judge describes the format.</summary>
    internal static class Runner
    {
        public static void Run(string[] _)
        {
            var (jump, button, flag) = (default(Jump), default(ButtonBuffer), default(Flag));
            ButtonBuffer.State press = default;
            double now = 0;
            int j = Jump.SnapshotSize, b = ButtonBuffer.SnapshotSize;
            var saved = new byte[j + b + Flag.SnapshotSize];
            for (string line; (line = Console.ReadLine()) != null;)
            {
                string[] words = line.Split(' ');
                int number = int.Parse(words[1]);
                bool on = number != 0;
                double real = BitConverter.Int64BitsToDouble(long.Parse(words[2]));
                object result = 0;
                switch (words[0])
                {
                    case "new":
                        (now, press) = (0, default);
                        (jump, button, flag) = (new Jump(), new ButtonBuffer(() => now), new Flag(false, () => now));
                        break;
                    case "time": now = real; break;
                    case "config": Configure(jump, number, real); break;
                    case "set_button": jump.SetButton(on); break;
                    case "resync": jump.ResyncButton(on); break;
                    case "step": result = Bits(jump.Step(real, (number & 1) != 0, (number & 2) != 0, (number & 4) != 0, (number & 8) != 0)); break;
                    case "skip": jump.Skip(real); break;
                    case "launch": result = jump.Launch(); break;
                    case "refill": jump.RefillAirJumps(); break;
                    case "reset": jump.Reset(); break;
                    case "button.set": button.ChangeState(on); break;
                    case "button.resync": button.Resync(on); break;
                    case "button.peek": result = button.Peek(real); break;
                    case "button.consume": result = (press = button.Consume(real)).WasPressed; break;
                    case "button.held": result = press.IsStillHeld; break;
                    case "button.hold_time": result = (int)(button.HoldTime * 1000); break;
                    case "flag.set": flag.CurrentValue = on; break;
                    case "flag.had": result = flag.HadValueInTimeWindow(on, real); break;
                    case "flag.kept": result = flag.KeptValueFor(on, real); break;
                    case "flag.forget": flag.ForgetHistory(); break;
                    case "save": jump.Save(saved); button.Save(saved.AsSpan(j)); flag.Save(saved.AsSpan(j + b)); break;
                    case "load": jump.Load(saved.AsSpan(0, j)); button.Load(saved.AsSpan(j, b)); flag.Load(saved.AsSpan(j + b)); break;
                    case "saved": result = BitConverter.ToString(saved).Replace("-", "").ToLowerInvariant(); break;
                }
                Console.WriteLine(result is bool yes ? (yes ? 1 : 0) : result);
            }
        }

        private static int Bits(JumpResult result) =>
            (int)result.Kind | (result.Buffered ? 16 : 0) | (result.IsHeld ? 32 : 0) | (result.IsCut ? 64 : 0)
            | (result.CoyoteEnded ? 128 : 0) | (result.PressExpired ? 256 : 0);

        internal static readonly string[] Settings =
        {
            "CoyoteTime", "BufferTime", "WallCoyoteTime", "TakeoffGuard", "MinHoldTime", "MaxHoldTime",
            "AirJumps", "RepeatWhileHeld", "ReleaseCancels",
        };

        private static void Configure(Jump jump, int setting, double value)
        {
            var property = typeof(Jump).GetProperty(Settings[setting]);
            property.SetValue(jump, Convert.ChangeType(value, property.PropertyType));
            Program.Expect(Convert.ToDouble(property.GetValue(jump)), value);
        }
    }
}
