#if LEEWAY_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
#define USE_ACTIONS
#endif

using System;
using UnityEngine;
#if USE_ACTIONS
using UnityEngine.InputSystem;
#endif

namespace Leeway
{
    /// <summary>
    /// Feeds a Jump from the player's input. Step the Jump in the loop that moves your character.
    /// Disable this component for a dialogue or a cutscene: what is pressed meanwhile never counts.
    /// </summary>
    [AddComponentMenu("Leeway/Jump Input")]
    [DefaultExecutionOrder(-100)]
    public sealed class JumpInput : MonoBehaviour, IStepWatcher
    {
        [Tooltip("Settings that other prefabs use too. They take the place of the ones below.")]
        public JumpSettingsAsset sharedSettings;

        /// <summary>A field that changes, also in play, sets its own property of the Jump and no other.</summary>
        public JumpSettings settings = new JumpSettings();

#if USE_ACTIONS
        [Tooltip("The action to listen to. Under a Player Input, that player's copy of it is heard.")]
        public InputActionReference action;

        [Tooltip("The player to hear, if it is neither on this object nor above it.")]
        public PlayerInput player;
#endif

        [Tooltip("With no action: the name of the player's action, an Input Manager button or a project-wide action, tried in that order. Empty for none.")]
        public string buttonName = "Jump";

        [Tooltip("A click or a touch on the UI is no press.")]
        public bool respectUI = true;

        [Tooltip("Count near misses, and show advice on the windows here in play mode.")]
        public bool recordPlaytest;

        // Recompiling in play would restore some private fields, and not others.
        [NonSerialized] private Jump jump;
        [NonSerialized] private SettingsFollower follower;
        [NonSerialized] private UnsteppedTime unstepped;
        [NonSerialized] private InputListener listener;
        [NonSerialized] private InputButton button;
        [NonSerialized] private bool isRecording;

        /// <summary>The jump that is fed. It is made on first use in each Play, and after a domain reload.</summary>
        public Jump Jump
        {
            get
            {
                listener?.CatchUp();
                FollowFields();
                if (unstepped.EndPause())
                {
                    Resync();
                }
                return jump;
            }
        }

        /// <summary>Drops a waiting press, and any in this frame. For a menu that closes without having stopped time.</summary>
        public void Resync() => listener?.Resync();

        void IStepWatcher.BeforeStep(double delta)
        {
            _ = Jump;
            unstepped.OnStep(delta);
        }

        double IStepWatcher.BeforeSkip(double delta) => unstepped.OnSkip(delta);

        private void OnEnable()
        {
            FollowFields();
            jump.SkipUnwatched(unstepped.Return());
            if (listener == null)
            {
                listener = new InputListener(this, (_, down) => jump.SetButton(down), ResyncButton) { Before = Run };
                listener.Add(button = new InputButton());
            }
            DescribeButton();
            listener.Enable();
        }

        private void OnDisable()
        {
            listener?.Disable();
            unstepped?.Leave();
        }

        // With scene reload off, the next Play uses this very object again.
        private void OnDestroy()
        {
            jump?.Dispose();
            (jump, listener) = (null, null);
        }

        private void FollowFields()
        {
            if (jump == null)
            {
                jump = new Jump(this);
                (follower, unstepped, isRecording) = (new SettingsFollower(jump.Set), new UnsteppedTime(this), false);
            }
            follower.Follow(sharedSettings != null ? sharedSettings.settings : settings, this);
            if (isRecording != recordPlaytest)
            {
                (isRecording, jump.Tuner) = (recordPlaytest, recordPlaytest ? Playtest.Tuner : null);
            }
        }

        // A game that feeds the button itself is the only one to know where it is.
        private void ResyncButton(int number, bool down) =>
            jump.ResyncButton(listener.IsEnabled && !listener.Hears(number) ? jump.WasToldDown : down);

        private void DescribeButton()
        {
            (button.name, listener.RespectUI) = (buttonName, respectUI);
#if USE_ACTIONS
            (button.action, listener.Player) = (action, player);
#endif
        }

        private void Run(Phase phase)
        {
            DescribeButton();
            double gap = unstepped.AtEndOf(phase);
            if (gap > 0)
            {
                Jump.SkipUnwatched(gap);
            }
        }
    }
}
