using System;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using Leeway.Samples;
using UnityEngine;
using static Leeway.Tests.Program;

namespace Leeway.Tests
{
    /// <summary>The code that touches UnityEngine, against stand-ins, with either input backend.</summary>
    internal static class InUnity
    {
        private static JumpInput input;

        public static void TheDefaultClockIsUnscaledTime()
        {
            Time.unscaledTimeAsDouble = 86400.001;
            Expect(new Flag { CurrentValue = true }.LastChangeTime, 86400.001);
        }

        public static void DefaultSettingsAreTheLibrarys()
        {
            foreach (JumpPreset preset in new[] { JumpPreset.Action, JumpPreset.Custom })
            {
                var jump = new Jump(JumpPreset.Precise);
                new JumpSettings { preset = preset }.ApplyTo(jump);
                foreach (PropertyInfo setting in Runner.Settings.Select(typeof(Jump).GetProperty))
                {
                    Expect(Convert.ToSingle(setting.GetValue(jump)), Convert.ToSingle(setting.GetValue(new Jump())));
                }
            }
        }

        public static void BadSettingsChangeNothing()
        {
            var jump = new Jump();
            Throws<ArgumentException>(() => new JumpSettings { preset = JumpPreset.Casual, airJumps = -1 }.ApplyTo(jump));
            Expect(jump.Preset, JumpPreset.Action);
        }

        public static void ScenesKeepTheirFieldNames() => Expect(
            string.Join(" ", typeof(JumpSettings).GetFields().Select(field => field.Name)),
            "preset customCoyoteTime customBufferTime wallCoyoteTime takeoffGuard minHoldTime limitHoldTime maxHoldTime airJumps repeatWhileHeld releaseCancels");

        public static void ATapBetweenStepsJumps()
        {
            Start();
            Key(true);
            Key(false);
            JumpResult result = Step();
            Expect((result.Jumped, result.IsCut), (true, true));
        }

        public static void AKeyHeldAcrossAnInterruptionDoesNotJump()
        {
            foreach (string message in new[] { "OnApplicationFocus", "OnApplicationPause", "Resync", "OnEnable" })
            {
                Start();
                if (message == "OnEnable")
                {
                    Send(input, "OnDisable");
                }
                Key(true);
                Send(input, message);
                Expect((Step().Jumped, Step().Jumped), (false, false));
                Key(false);
                Key(true);
                Expect(Step().IsHeld, true);
            }
        }

        public static void EditsApplyAndDestroyingDisposes()
        {
            Start();
            input.settings.airJumps = 2;
            Send(input, "OnValidate");
            Expect(input.Jump.AirJumps, 2);
            Send(input, "OnDestroy");
            Throws<ObjectDisposedException>(() => input.Jump.Reset());
        }

        public static void TheControllerSampleJumpsLowerOnATap()
        {
            float Peak(int heldFrames)
            {
                Start();
                var controller = new CharacterController();
                var player = new CharacterControllerPlayer { Neighbours = new object[] { controller, input } };
                Send(player, "Awake");
                return Enumerable.Range(0, 60).Max(frame =>
                {
                    if (frame == 0 || frame == heldFrames)
                    {
                        Key(frame == 0);
                    }
                    Frame();
                    Send(player, "Update");
                    return controller.Height;
                });
            }
            Expect((Peak(2) > 0.3f, Peak(2) < 0.7f * Peak(50)), (true, true));
        }

        public static void TheRigidbodySampleJumpsFromAFloorButNotAWall()
        {
            foreach (var normal in new[] { new Vector2(0, 1), new Vector2(1, 0) })
            {
                Start();
                var body = new Rigidbody2D { Contact = new ContactPoint2D { normal = normal, enabled = true } };
                var player = new Rigidbody2DPlayer { Neighbours = new object[] { body, input } };
                Send(player, "Awake");
                Key(true);
                Key(false);
                Frame();
                Send(player, "FixedUpdate");
                Expect(body.gravityScale > player.gravityScale, normal.y > 0);
            }
        }

        private static void Start()
        {
            input = new JumpInput();
            Input.Held = false;
#if ENABLE_INPUT_SYSTEM
            input.action = new UnityEngine.InputSystem.InputActionReference();
#endif
            Send(input, "OnEnable");
            Frame();
        }

        private static void Key(bool down)
        {
#if ENABLE_INPUT_SYSTEM
            input.action.action.Move(down);
#else
            (Input.Held, Input.PressedOnFrame) = (down, down ? Time.frameCount : Input.PressedOnFrame);
#endif
        }

        private static void Frame()
        {
            Send(input, "Update");
            Time.frameCount++;
        }

        private static JumpResult Step()
        {
            Frame();
            return input.Jump.Step(0.02, true);
        }

        private static void Send(object target, string message) =>
            target.GetType().GetMethod(message, BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic)?.Invoke(target, null);
    }

    /// <summary>Prints the library that the declarations name, without loading it.</summary>
    internal static class LibraryName
    {
        public static void Run(string[] _) => Console.WriteLine(
            typeof(Jump).Assembly.GetType("Leeway.Native").GetMethod("leeway_jump_step", BindingFlags.Static | BindingFlags.NonPublic)
                .GetCustomAttribute<DllImportAttribute>().Value);
    }
}
