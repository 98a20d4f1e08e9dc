using System;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Leeway.Tests
{
    /// <summary>Replays a tape from standard input. tests/judge describes the format.</summary>
    internal static class Runner
    {
        public static void Run()
        {
            var (jump, button, flag) = (default(Jump), default(ButtonBuffer), default(Flag));
            ButtonBuffer.State press = default;
            JumpArc arc = null;
            MovesRunner moves = null;
            double now = 0, speed = 0;
            Saved saved = default;
            for (string line; (line = Console.ReadLine()) != null;)
            {
                string[] words = line.Split(' ', 4);
                int number = unchecked((int)uint.Parse(words[1]));
                bool on = number != 0;
                double real = BitConverter.Int64BitsToDouble(long.Parse(words[2]));
                var (ground, wall, blocked, soon) = ((number & 1) != 0, (number & 2) != 0, (number & 4) != 0, (number & 8) != 0);
                object result = 0;
                switch (words[0])
                {
                    case "new":
                        (now, speed, press, arc, moves) = (0, 0, default, new JumpArc(2, 0.5), new MovesRunner());
                        (jump, button, flag) = (new Jump(), new ButtonBuffer(() => now), new Flag(false, () => now));
                        break;
                    case "time": now = real; break;
                    case "config": Configure(jump, number, real); break;
                    case "set_button": jump.SetButton(on); break;
                    case "resync": jump.ResyncButton(on); break;
                    case "step": result = Bits(jump.Step(real, ground, wall, blocked, soon)); break;
                    case "skip": jump.Skip(real); break;
                    case "launch": result = jump.Launch(); break;
                    case "refill": jump.RefillAirJumps(); break;
                    case "reset": jump.Reset(); arc.Reset(); break;
                    case "bounce": result = jump.Bounce(); break;
                    case "air_jumps_left": result = jump.AirJumpsLeft; break;
                    case "set_air_jumps_left": jump.AirJumpsLeft = number; break;
                    case "waiting": result = jump.IsPressWaiting; break;
                    case "would_start": result = (int)jump.WouldStart(ground, wall, blocked, soon); break;
                    case "grace_left": result = (uint)Math.Min(jump.GraceLeft * 1000, uint.MaxValue); break;
                    case "hold": result = (jump.IsHeld ? 32 : 0) | (jump.IsCut ? 64 : 0); break;
                    case "arc.config": Configure(arc, number, real); break;
                    case "speed": speed = real; break;
                    case "fly": result = Bits(jump.Step(arc, real, ref speed, ground, wall, blocked, soon)); break;
                    case "spring": result = jump.Launch(arc, real); break;
                    case "stomp": result = jump.Bounce(arc, real); break;
                    case "arc.speed": result = BitConverter.DoubleToInt64Bits(speed); break;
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
                    case "save": jump.Save(out saved.Jump); button.Save(out saved.Button); flag.Save(out saved.Flag); arc.Save(out saved.Arc); break;
                    case "load": jump.Load(saved.Jump); button.Load(saved.Button); flag.Load(saved.Flag); arc.Load(saved.Arc); break;
                    case "saved": result = Hex(MemoryMarshal.AsBytes(new[] { saved }.AsSpan()).ToArray()); break;
                    default: result = moves.Apply(words[0], unchecked((uint)number), real, words[^1]); break;
                }
                Console.WriteLine(result is bool yes ? (yes ? 1 : 0) : result);
            }
        }

        internal static string Hex(byte[] bytes) => BitConverter.ToString(bytes).Replace("-", "").ToLowerInvariant();

        private static int Bits(JumpResult result) =>
            (int)result.Kind | (result.Buffered ? 16 : 0) | (result.IsHeld ? 32 : 0) | (result.IsCut ? 64 : 0)
            | (result.CoyoteEnded ? 128 : 0) | (result.PressExpired ? 256 : 0);

        private static void Configure(object target, int setting, double value)
        {
            PropertyInfo property = Program.SettingsOf(target.GetType())[setting];
            property.SetValue(target, Convert.ChangeType(value, property.PropertyType));
            Program.Expect(Convert.ToDouble(property.GetValue(target)), value);
        }

        private struct Saved
        {
            public JumpSnapshot Jump;
            public ButtonSnapshot Button;
            public FlagSnapshot Flag;
            public ArcSnapshot Arc;
        }
    }
}
