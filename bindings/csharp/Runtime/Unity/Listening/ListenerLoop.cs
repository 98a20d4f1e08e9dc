#if LEEWAY_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
#define USE_ACTIONS
#endif

using System;
using System.Collections.Generic;
using UnityEngine;
#if USE_ACTIONS
using UnityEngine.InputSystem;
using UnityEngine.InputSystem.LowLevel;
#endif

namespace Leeway
{
    /// <summary>Before or after the game's scripts, in a fixed step or in the frame's update.</summary>
    internal enum Phase
    {
        FixedStart,
        FixedEnd,
        FrameStart,
        FrameEnd,
    }

    /// <summary>What may have moved the actions since the last look. The default is nothing.</summary>
    internal struct Cause
    {
#if USE_ACTIONS
        internal InputDevice Device;
#endif
    }

    /// <summary>One hidden object runs all listeners, and keeps track of stops and focus for them.</summary>
    [AddComponentMenu("")]
    [DefaultExecutionOrder(-32000)]
    internal sealed class ListenerLoop : MonoBehaviour
    {
        /// <summary>One that leaves becomes null until the frame ends, so that it may leave in a callback.</summary>
        private static readonly List<InputListener> Listeners = new List<InputListener>();
        private static ListenerLoop running;

        private int heardFrame = -1;
        private double stoppedFor;
#if USE_ACTIONS
        private Cause cause;

        /// <summary>An Input System that reads only in fixed steps brings what happened in a stop with the next one.</summary>
        private bool isInputLate;
#endif

        /// <summary>Time has stood still for longer than hit-stop does.</summary>
        internal static bool IsPaused { get; private set; }

        /// <summary>The length of the latest frame in real time. A recording's frames are as long as it says.</summary>
        internal static double RealDelta { get; private set; }

        /// <summary>The same in game time. Time.deltaTime gives something else in FixedUpdate.</summary>
        internal static double GameDelta { get; private set; }

        internal static void Add(InputListener listener)
        {
            if (!Listeners.Contains(listener))
            {
                Listeners.Add(listener);
            }
            if (running == null && Application.isPlaying)
            {
                var host = new GameObject("Leeway") { hideFlags = HideFlags.HideInHierarchy };
                DontDestroyOnLoad(host);
                host.AddComponent<ListenerLoop>();
                host.AddComponent<ListenerLoopEnd>();
            }
        }

        internal static void Remove(InputListener listener)
        {
            int index = Listeners.IndexOf(listener);
            if (index >= 0)
            {
                Listeners[index] = null;
            }
        }

        internal static void End(Phase phase)
        {
            Each((listener, ended) => listener.Run(ended, isNewFrame: false), phase);
            if (phase == Phase.FrameEnd)
            {
                Listeners.RemoveAll(listener => listener == null || listener.Owner == null);
            }
        }

        /// <summary>As with Unity's own messages, one script's exception does not keep the others from theirs.</summary>
        private static void Each<T>(Action<InputListener, T> call, T argument)
        {
            for (int i = 0; i < Listeners.Count; i++)
            {
                InputListener listener = Listeners[i];
                try
                {
                    if (listener != null && listener.Owner != null)
                    {
                        call(listener, argument);
                    }
                }
                catch (Exception error)
                {
                    Debug.LogException(error, listener.Owner);
                }
            }
        }

        private static void ResyncUntil(int lastFrame) => Each((listener, frame) => listener.ResyncUntil(frame), lastFrame);

        private void OnEnable()
        {
            // Recompiling in play forgets `running`, and a listener may have made another by now.
            if (running != null)
            {
                Destroy(gameObject);
                return;
            }
            (running, IsPaused, RealDelta, GameDelta) = (this, false, 0, 0);
#if USE_ACTIONS
            InputState.onChange += OnDeviceChange;
            InputSystem.onBeforeUpdate += HearLastChange;
            InputSystem.onAfterUpdate += HearLastChange;
#endif
        }

        private void OnDisable()
        {
            running = ReferenceEquals(running, this) ? null : running;
#if USE_ACTIONS
            InputState.onChange -= OnDeviceChange;
            InputSystem.onBeforeUpdate -= HearLastChange;
            InputSystem.onAfterUpdate -= HearLastChange;
#endif
        }

        // The Input Manager is refreshed before the fixed steps, so they must not wait for Update.
        private void FixedUpdate() => Begin(Phase.FixedStart);

        private void Update()
        {
            (RealDelta, GameDelta) = (Time.captureDeltaTime > 0f ? Time.captureDeltaTime : Time.unscaledDeltaTime, Time.deltaTime);
            if (GameDelta == 0)
            {
                stoppedFor += RealDelta;
                IsPaused = HitStop.IsPause(stoppedFor);
            }
            Begin(Phase.FrameStart);
        }

        // Each device is asked for its state, and a key that is still held then looks like a press.
        private void OnApplicationFocus() => Interrupt(Time.frameCount + 1);

        private void OnApplicationPause() => OnApplicationFocus();

        private void Interrupt(int lastFrame)
        {
            ResyncUntil(lastFrame);
#if USE_ACTIONS
            isInputLate = InputSystem.settings.updateMode == InputSettings.UpdateMode.ProcessEventsInFixedUpdate;
#endif
        }

        private void Begin(Phase phase)
        {
#if USE_ACTIONS
            HearLastChange();
#endif
            if (Time.deltaTime > 0f)
            {
                if (IsPaused)
                {
                    Interrupt(Time.frameCount);
                }
                (stoppedFor, IsPaused) = (0, false);
            }
#if USE_ACTIONS
            if (isInputLate && phase == Phase.FixedStart)
            {
                isInputLate = false;
                ResyncUntil(Time.frameCount);
            }
#endif
            bool isNewFrame = heardFrame != Time.frameCount;
            heardFrame = Time.frameCount;
            Each((listener, begun) => listener.Run(begun.phase, begun.isNewFrame), (phase, isNewFrame));
        }

#if USE_ACTIONS
        // This runs before the actions learn of the change, so they show the one before it. Looking
        // between every two changes finds each press and release in order, whatever the interactions.
        private void OnDeviceChange(InputDevice device, InputEventPtr _)
        {
            Hear();
            cause.Device = device;
        }

        private void HearLastChange()
        {
            if (cause.Device != null)
            {
                Hear();
            }
        }

        private void Hear()
        {
            Cause last = cause;
            cause = default;
            Each((listener, by) => listener.HearActions(by), last);
        }
#endif
    }
}
