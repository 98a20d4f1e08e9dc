using System;
using System.IO;
using System.Linq;
using System.Reflection;
using UnityEngine;
using static Leeway.Tests.Program;
using static Leeway.Tests.Rig;

namespace Leeway.Tests
{
    /// <summary>Serialized settings, shared assets and the Tuner's panel.</summary>
    [Suite]
    internal static class Inspector
    {
        public static void DefaultSettingsAreTheLibrarys()
        {
            static string Values(object of) => string.Join(" ", SettingsOf(of.GetType()).Select(setting => setting.GetValue(of)));
            foreach (JumpPreset preset in Enum.GetValues(typeof(JumpPreset)))
            {
                var jump = new Jump { Assist = 2, CoyoteTime = 1 };
                new JumpSettings { preset = preset }.ApplyTo(jump);
                Expect(Values(jump), Values(preset == JumpPreset.Custom ? new Jump() : new Jump(preset)));
            }
            var arc = new JumpArc(9, 1) { MaxFallSpeed = 1 };
            new ArcSettings().ApplyTo(arc);
            Expect(Values(arc), Values(new JumpArc(2, 0.4)));
        }

        public static void EveryEndOfEverySliderIsAccepted()
        {
            foreach (FieldInfo field in typeof(JumpSettings).GetFields().Concat(typeof(ArcSettings).GetFields()))
            {
                RangeAttribute range = field.GetCustomAttribute<RangeAttribute>();
                foreach (float end in range == null ? Array.Empty<float>() : new[] { range.min, range.max })
                {
                    var (jump, arc) = (new JumpSettings { preset = JumpPreset.Custom, limitHoldTime = true }, new ArcSettings());
                    field.SetValue(field.DeclaringType == typeof(JumpSettings) ? jump : (object)arc, Convert.ChangeType(end, field.FieldType));
                    jump.ApplyTo(new Jump());
                    arc.ApplyTo(new JumpArc(1, 1));
                }
                Expect(field.IsDefined(typeof(TooltipAttribute)), true);
            }
        }

        public static void ScenesKeepTheirFieldsNamesTypesAndRanges()
        {
            static string Fields(Type type) =>
                string.Join(" ", type.GetFields().Select(field => $"{field.Name}:{field.FieldType.Name}{field.GetCustomAttribute<RangeAttribute>()?.max * 10}"));
            Expect(
                Fields(typeof(JumpSettings)),
                "preset:JumpPreset customCoyoteTime:Single5 customBufferTime:Single5 wallCoyoteTime:Single5 takeoffGuard:Single5 minHoldTime:Single5 "
                + "limitHoldTime:Boolean maxHoldTime:Single50 airJumps:Int322550 repeatWhileHeld:Boolean releaseCancels:Boolean assist:Single30");
            Expect((Fields(typeof(JumpInput)).Contains("settings:JumpSettings"), Fields(typeof(JumpInput)).Contains("buttonName:String")), (true, true));
            Expect(string.Join(" ", Enum.GetNames(typeof(JumpPreset))), "Precise Action Casual Custom");
        }

        public static void AFieldSetInPlayTakesEffectAndChangesNothingElse() => InEachLoop(hero =>
        {
            Jump kept = hero.Input.Jump;
            kept.CoyoteTime = 2;
            hero.Input.settings.airJumps = 1;
            kept.Step(0.02, true);
            Expect((kept.AirJumps, kept.CoyoteTime), (1, 2.0));
            hero.Input.settings.preset = JumpPreset.Casual;
            Expect(hero.Input.Jump.Preset, JumpPreset.Casual);
        });

        public static void ABadFieldIsNamedOnceAndChangesNothing()
        {
            Hero hero = Start<Hero>();
            hero.Input.settings.airJumps = -1;
            Tap();
            Expect((JumpsSoon(hero), hero.Input.Jump.AirJumps), (1, 0));
            ExpectLogged("AirJumps");
            Throws<ArgumentException>(() => new JumpSettings { preset = JumpPreset.Casual, airJumps = -1 }.ApplyTo(hero.Input.Jump));
            Expect(hero.Input.Jump.Preset, JumpPreset.Action);
        }

        public static void SharedAssetsReachEveryCharacter()
        {
            var (jumps, arcs) = (ScriptableObject.CreateInstance<JumpSettingsAsset>(), ScriptableObject.CreateInstance<ArcSettingsAsset>());
            JumpMotion[] motions = { Start<JumpMotion>(), Add<JumpMotion>() };
            foreach (JumpMotion motion in motions)
            {
                (motion.sharedSettings, motion.GetComponent<JumpInput>().sharedSettings) = (arcs, jumps);
                motion.Step(0.02f, 0, true);
            }
            (jumps.settings.assist, arcs.settings.height) = (2, 5);
            Expect(motions.All(motion => motion.Jump.GraceLeft == 0.2 && motion.Arc.Height == 5), true);
        }

#if UNITY_EDITOR
        public static void APlaytestIsReadSavedAndMergedWithNoCodeAndSurvivesARespawn()
        {
            Hero hero = Start<Hero>(each => Expect(Inspect(each.GetComponent<JumpInput>()), ""));
            hero.Input.recordPlaytest = true;
            Tap();
            Frames(30);
            UnityEngine.Object.Destroy(hero.gameObject);
            JumpInput input = Add<JumpInput>();
            input.recordPlaytest = true;
            Expect((Inspect(input).StartsWith(Playtest.Tuner.Summary()), Playtest.Tuner.Count(TunerCount.Attempts)), (true, 1L));
            string file = Path.GetTempFileName();
            Inspect(input, "Save playtest", file);
            Inspect(input, "Merge playtest", file);
            Inspect(input, "Merge playtest", "");
            Inspect(input, "Save report", file);
            Expect(File.ReadAllText(file).Contains("Presses: 2"), true);
            Expect(Inspect(input, "Merge playtest", file).Contains("not a snapshot"), true);
            File.Delete(file);
            Expect(Inspect(input, "Merge playtest", file).Contains(file), true);
            Inspect(input, "Clear");
            Expect(Playtest.Tuner.Count(TunerCount.Presses), 0);
        }

        // CS, PropertyEditor.Update asks each editor without looking at its target.
        public static void AnInspectorOutlivesItsCharacter()
        {
            foreach (Component input in new Component[] { Start<JumpInput>(each => each.recordPlaytest = true), Add<MovesInput>() })
            {
                UnityEditor.Editor editor = EditorOf(input);
                Expect(editor.RequiresConstantRepaint(), true);
                UnityEngine.Object.Destroy(input.gameObject);
                Expect(editor.RequiresConstantRepaint(), false);
            }
        }

        public static void TheGizmoDrawsTheHeldAndTheTappedJumpInEditMode()
        {
            NewProject();
            JumpMotion motion = Add<JumpMotion>();
            (motion.transform.position, motion.settings.height, motion.settings.fallMultiplier) = (new Vector3(1, 10, 0), 3, 1);
            Gizmos.Curves.Clear();
            motion.Send("OnDrawGizmosSelected");
            ExpectNear(Gizmos.Curves[0].Max(point => point.y), 13, 0.01);
            ExpectNear(Gizmos.Curves[0][^1].x, 1 + (6 * 0.8), 0.01);
            ExpectNear(Gizmos.Curves[1].Max(point => point.y), 10 + (3 * 0.4), 0.01);
            Expect(Gizmos.Curves[1][^1].y, 10);
            motion.settings.height = -1;
            motion.Send("OnDrawGizmosSelected");
            Expect(Gizmos.Curves.Count, 2);
        }
#endif
    }
}
