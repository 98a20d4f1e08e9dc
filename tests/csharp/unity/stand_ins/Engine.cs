// The stand-ins in this folder are the parts of Unity that the package uses. What is public has
// Unity's signature; what is internal is for the tests, and the package cannot see it. Comments name
// what each behaviour follows: "CS" is Unity-Technologies/UnityCsReference, "IS" is
// Unity-Technologies/InputSystem at 1.11, and "Manual" is Unity's manual.
using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;

[assembly: System.Runtime.CompilerServices.InternalsVisibleTo("program")]

namespace UnityEngine
{
    /// <summary>Play mode and the player loop.</summary>
    internal static class Engine
    {
        internal static readonly List<GameObject> Objects = new List<GameObject>();

        private static MonoBehaviour[] scripts;
        private static Component[] bodies;
        private static GameObject[] saved = Array.Empty<GameObject>();

        /// <summary>Manual, "Script Execution Order": scripts with the same order run in no set order.</summary>
        internal static bool ReverseTies { get; set; }

        private static MonoBehaviour[] Scripts => scripts ??= InOrder(Objects);

        internal static void Changed() => (scripts, bodies) = (null, null);

        internal static MonoBehaviour[] InOrder(IEnumerable<GameObject> objects)
        {
            var byType = objects.SelectMany(each => each.Components).OfType<MonoBehaviour>().GroupBy(script => script.GetType());
            return (ReverseTies ? byType.Reverse() : byType)
                .OrderBy(group => group.Key.GetCustomAttribute<DefaultExecutionOrder>()?.order ?? 0)
                .SelectMany(group => group).ToArray();
        }

        /// <summary>An empty project, in edit mode. Static fields of the package live on.</summary>
        internal static void NewProject()
        {
            Stop();
            Objects.Clear();
            Changed();
            Debug.Messages.Clear();
            Input.Reset();
            (ReverseTies, Cursor.lockState, Time.fixedDeltaTime, Time.captureDeltaTime) = (false, CursorLockMode.None, 0.02f, 0f);
#if LEEWAY_UI
            EventSystems.EventSystem.current = null;
#endif
#if LEEWAY_INPUT_SYSTEM
            InputSystem.InputSystem.Reset();
#endif
        }

        /// <summary>
        /// With domain and scene reload off. Manual, "Scene Reloading": objects and their private fields
        /// survive, and get the same messages as fresh ones. "Domain Reloading": so do statics.
        /// </summary>
        internal static void Play()
        {
            saved = Objects.ToArray();
            Application.isPlaying = true;
            Time.Restart();
            var methods = Assembly.Load("Leeway.Unity").GetTypes().SelectMany(type => type.GetMethods(BindingFlags.Static | BindingFlags.NonPublic));
            foreach (MethodInfo method in methods.Where(each => each.IsDefined(typeof(RuntimeInitializeOnLoadMethodAttribute))))
            {
                method.Invoke(null, null);
            }
            Array.ForEach(Scripts, script => script.Refresh());
        }

        internal static void Stop()
        {
            Application.isPlaying = false;
            Array.ForEach(Scripts, script => script.End());
            Objects.Except(saved).ToList().ForEach(Object.Destroy);
        }

        /// <summary>
        /// CS, PlayerLoop.bindings.cs: TimeUpdate; EarlyUpdate.UpdateInputManager; any number of
        /// FixedUpdate; PreUpdate.NewInputUpdate; Update; PreLateUpdate.
        /// </summary>
        internal static void Frame(float seconds)
        {
            Time.BeginFrame(seconds);
            Input.Refresh();
            while (Time.BeginFixedStep())
            {
                UpdateInputSystem(fixedStep: true);
                Send("FixedUpdate");
                foreach (Component body in bodies ??= Objects.SelectMany(each => each.Components).Where(each => each is Rigidbody2D).ToArray())
                {
                    ((Rigidbody2D)body).Simulate();
                }
            }
            UpdateInputSystem(fixedStep: false);
            Send("Update");
            Send("LateUpdate");
        }

        internal static void Focus(bool focused)
        {
            Send("OnApplicationFocus");
#if LEEWAY_INPUT_SYSTEM
            InputSystem.InputSystem.Focus(focused);
#endif
            Input.Focus(focused);
        }

        /// <summary>Manual, "Order of execution for event functions": Start comes before a script's first update.</summary>
        internal static void Send(string message)
        {
            foreach (MonoBehaviour script in Scripts)
            {
                script.StartOnce();
            }
            foreach (MonoBehaviour script in Scripts)
            {
                if (script.IsOn && script.HasStarted)
                {
                    script.Send(message);
                }
            }
        }

        private static void UpdateInputSystem(bool fixedStep)
        {
#if LEEWAY_INPUT_SYSTEM
            if (InputSystem.InputSystem.UpdatesInFixedSteps == fixedStep)
            {
                InputSystem.InputSystem.Update();
            }
#endif
        }
    }

    /// <summary>Manual, "Time and frame rate management", and the Time class's pages.</summary>
    public static class Time
    {
        private const float MaximumDeltaTime = 1f / 3;
        private static double time, fixedTime;
        private static float frameDelta, realDelta;

        public static float timeScale { get; set; }
        public static float fixedDeltaTime { get; set; }
        public static float captureDeltaTime { get; set; }
        public static int frameCount { get; private set; }
        public static bool inFixedTimeStep { get; private set; }
        public static double unscaledTimeAsDouble { get; internal set; }
        public static double timeAsDouble => inFixedTimeStep ? fixedTime : time;
        public static float deltaTime => inFixedTimeStep ? fixedDeltaTime : frameDelta;
        public static float unscaledDeltaTime => inFixedTimeStep ? fixedDeltaTime / timeScale : realDelta;

        internal static void Restart() => (time, fixedTime, unscaledTimeAsDouble, frameCount, timeScale) = (0, 0, 0, 0, 1f);

        internal static void BeginFrame(float seconds)
        {
            frameCount++;
            realDelta = seconds;
            frameDelta = (captureDeltaTime > 0f ? captureDeltaTime : Math.Min(seconds, MaximumDeltaTime)) * timeScale;
            unscaledTimeAsDouble += seconds;
            time += frameDelta;
        }

        internal static bool BeginFixedStep()
        {
            inFixedTimeStep = fixedTime + fixedDeltaTime <= time + 1e-9;
            fixedTime += inFixedTimeStep ? fixedDeltaTime : 0;
            return inFixedTimeStep;
        }
    }

    public static class Application
    {
        public static bool isPlaying { get; internal set; }

        /// <summary>CS, Application.bindings.cs: the object must be alive.</summary>
        public static bool IsPlaying(Object obj) => obj != null ? isPlaying : throw new ArgumentNullException(nameof(obj));
    }

    public static class Debug
    {
        internal static readonly List<string> Messages = new List<string>();

        public static void Log(object message) => Messages.Add(message.ToString());

        public static void LogWarning(object message, Object context) => Messages.Add(message.ToString());

        public static void LogError(object message, Object context) => Messages.Add(message.ToString());

        public static void LogException(Exception exception, Object context) => Messages.Add(exception.ToString());
    }
}
