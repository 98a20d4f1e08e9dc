using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using UnityEngine;
#if ENABLE_INPUT_SYSTEM
using UnityEngine.InputSystem;
#endif

namespace Leeway.Tests
{
    /// <summary>A game's script. It steps its Jump in FixedUpdate, or else in Update.</summary>
    [RequireComponent(typeof(JumpInput))]
    internal sealed class Hero : MonoBehaviour
    {
        internal readonly List<JumpResult> Results = new List<JumpResult>(1000);

        internal bool InUpdate { get; set; }
        internal bool Grounded { get; set; } = true;
        internal bool Blocked { get; set; }

        /// <summary>Takes the place of the step.</summary>
        internal Action Instead { get; set; }

        internal JumpInput Input { get; private set; }
        internal int Jumps => Results.Count(result => result.Jumped);

        private void Awake() => Input = GetComponent<JumpInput>();

        private void FixedUpdate() => Tick(!InUpdate);

        private void Update() => Tick(InUpdate);

        private void Tick(bool now)
        {
            if (now && Instead != null)
            {
                Instead();
            }
            else if (now)
            {
                Results.Add(Input.Jump.Step(Time.deltaTime, Grounded, blocked: Blocked));
            }
        }
    }

    /// <summary>A project with the default input, and the player's hands.</summary>
    internal static class Rig
    {
        internal const string Space = "<Keyboard>/space";

#if ENABLE_INPUT_SYSTEM
        /// <summary>The project-wide actions, where the version has them.</summary>
        internal static InputActionAsset Actions => InputSystem.actions;
#endif

        /// <summary>The buttons of IS, ProjectWideActionsTemplate.json, as actions and in the Input Manager.</summary>
        internal static void NewProject()
        {
            Engine.NewProject();
#if ENABLE_INPUT_SYSTEM
            InputSystem.actions = ScriptableObject.CreateInstance<InputActionAsset>();
            Actions.AddActionMap("Player");
            Actions.AddActionMap("UI").AddAction("Submit", InputActionType.Button, Space);
#endif
            AddButton("Jump", Space);
        }

        internal static void AddButton(string name, string key)
        {
            Input.Buttons[name] = key;
#if ENABLE_INPUT_SYSTEM
            Actions.Maps[0].AddAction(name, InputActionType.Button, key).Enable();
#endif
        }

        /// <summary>Gives its JumpInput the action where there is an Input System.</summary>
        internal static T Add<T>() where T : Component
        {
            T added = new GameObject("Character").AddComponent<T>();
#if ENABLE_INPUT_SYSTEM
            if (added.GetComponent<JumpInput>() is JumpInput input)
            {
                input.action = InputActionReference.Create(Actions.FindAction("Jump"));
            }
#endif
            return added;
        }

        internal static T Start<T>(Action<T> prepare = null) where T : Component
        {
            NewProject();
            T added = Add<T>();
            prepare?.Invoke(added);
            Play();
            return added;
        }

        /// <summary>Runs a test with a hero in each loop.</summary>
        internal static void InEachLoop(Action<Hero> test)
        {
            foreach (bool inUpdate in new[] { false, true })
            {
                test(Start<Hero>(hero => hero.InUpdate = inUpdate));
                ExpectLogged();
            }
        }

        internal static void Play()
        {
            Engine.Play();
            Frames(3);
        }

        /// <summary>By default each frame has one fixed step.</summary>
        internal static void Frames(int count, float seconds = 0.02f)
        {
            for (int i = 0; i < count; i++)
            {
                Engine.Frame(seconds);
            }
        }

        /// <summary>The next frame finds it so.</summary>
        internal static void Key(bool down, string key = Space)
        {
            Input.Queue(key, down);
#if ENABLE_INPUT_SYSTEM
            InputSystem.Queue(Control(key), down ? 1 : 0);
#endif
        }

        internal static void Tap(string key = Space)
        {
            Key(true, key);
            Key(false, key);
        }

        /// <summary>Taps without making garbage.</summary>
        internal static Action Tapper(string key)
        {
#if ENABLE_INPUT_SYSTEM
            InputControl control = Control(key);
            Action<bool> move = down => InputSystem.Queue(control, down ? 1 : 0);
#else
            Action<bool> move = down => Input.Queue(key, down);
#endif
            return () =>
            {
                move(true);
                move(false);
            };
        }

#if ENABLE_INPUT_SYSTEM
        internal static InputControl Control(string path) =>
            InputSystem.Devices.Find(device => path.StartsWith($"<{device.GetType().Name}>"))[path.Split('/')[1]];
#endif

        /// <summary>Lets any press take effect, and counts the jumps so far.</summary>
        internal static int JumpsSoon(Hero hero)
        {
            Frames(3);
            return hero.Jumps;
        }

        /// <summary>The console must have exactly one message with each of these words. It is then cleared.</summary>
        internal static void ExpectLogged(params string[] words)
        {
            string[] messages = Debug.Messages.Select((text, i) => i < words.Length && text.Contains(words[i]) ? words[i] : text).ToArray();
            Debug.Messages.Clear();
            Program.Expect(string.Join("|", messages), string.Join("|", words));
        }

#if UNITY_EDITOR
        internal static UnityEditor.Editor EditorOf(Component target)
        {
            Type type = Assembly.Load("Leeway.Editor").GetTypes().Single(each => each.GetCustomAttribute<UnityEditor.CustomEditor>()?.Inspected == target.GetType());
            var editor = (UnityEditor.Editor)Activator.CreateInstance(type);
            editor.target = target;
            return editor;
        }

        /// <summary>Draws the component's inspector, with a click on that button, and gives its text.</summary>
        internal static string Inspect(Component target, string click = null, string file = "")
        {
            (GUILayout.Clicked, UnityEditor.EditorUtility.Picked) = (click, file);
            UnityEditor.EditorGUILayout.Drawn.Clear();
            try
            {
                EditorOf(target).OnInspectorGUI();
            }
            catch (ExitGUIException)
            {
            }
            return string.Join("\n", UnityEditor.EditorGUILayout.Drawn);
        }
#endif
    }

    internal static partial class Program
    {
        static partial void AfterEach()
        {
            Engine.Stop();
            Rig.ExpectLogged();
        }
    }

    /// <summary>Prints the library that the declarations name, without loading it.</summary>
    internal static class LibraryName
    {
        public static void Run() => Console.WriteLine(
            typeof(Jump).Assembly.GetType("Leeway.Native").GetMethod("leeway_jump_step", BindingFlags.Static | BindingFlags.NonPublic)
                .GetCustomAttribute<DllImportAttribute>().Value);
    }
}
