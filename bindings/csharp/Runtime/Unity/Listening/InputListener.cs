#if LEEWAY_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
#define USE_ACTIONS
#endif

using System;
using System.Collections.Generic;
using UnityEngine;

namespace Leeway
{
    /// <summary>
    /// Hears one player's buttons for a component, in order and before any script's FixedUpdate or
    /// Update. A press that belongs to a menu, a click on the UI or a return of focus is no press.
    /// </summary>
    public sealed class InputListener
    {
        private readonly List<ButtonSource> sources = new List<ButtonSource>();
        private readonly Action<int, bool> setButton;
        private readonly Action<int, bool> resyncButton;

        /// <summary>Up to this frame, a change only says where the button is.</summary>
        private int deafUntil;

        /// <summary>A listener with no buttons, which is not yet enabled.</summary>
        /// <param name="owner">The component. Its PlayerInput is looked for on its object and above.</param>
        /// <param name="setButton">Takes a button's number and its new position: a press or a release.</param>
        /// <param name="resyncButton">Takes the same when it is neither, and what waits should be dropped.</param>
        public InputListener(Component owner, Action<int, bool> setButton, Action<int, bool> resyncButton)
        {
            Owner = owner != null ? owner : throw new ArgumentNullException(nameof(owner));
            this.setButton = setButton ?? throw new ArgumentNullException(nameof(setButton));
            this.resyncButton = resyncButton ?? throw new ArgumentNullException(nameof(resyncButton));
            Actions = new PlayerActions(owner);
        }

        /// <summary>Whether it listens.</summary>
        public bool IsEnabled { get; private set; }

        /// <summary>Whether a click or a touch on the UI is no press. It is on by default.</summary>
        public bool RespectUI { get; set; } = true;

#if USE_ACTIONS
        /// <summary>The player to hear, if it is neither on the owner's object nor above it.</summary>
        public UnityEngine.InputSystem.PlayerInput Player
        {
            get => Actions.Chosen;
            set => Actions.Chosen = value;
        }
#endif

        internal Component Owner { get; }

        internal PlayerActions Actions { get; }

        /// <summary>Runs at each phase, before the listener looks at its buttons.</summary>
        internal Action<Phase> Before { get; set; }

        /// <summary>Runs at each phase, once all that is known of the input has been handed over.</summary>
        internal Action<Phase> After { get; set; }

        /// <summary>Listens to one more button, and gives its number. Numbers count from 0.</summary>
        public int Add(InputButton button)
        {
            sources.Add(new ButtonSource(button ?? throw new ArgumentNullException(nameof(button))));
            return sources.Count - 1;
        }

        /// <summary>Listens to the action or Input Manager button of that name.</summary>
        public int Add(string name) => Add(new InputButton { name = name });

        /// <summary>Forgets all the buttons.</summary>
        public void Clear() => sources.Clear();

        /// <summary>Call it in OnEnable. What was pressed before, or in this frame, never counts.</summary>
        public void Enable()
        {
            IsEnabled = true;
            deafUntil = Time.frameCount;
            ListenerLoop.Add(this);
#if USE_ACTIONS
            Actions.Restart();
#endif
            sources.ForEach(source => source.Forget());
            if (!Actions.HasPlayer)
            {
                Bind();
            }
            Resync();
        }

        /// <summary>Call it in OnDisable. Each button is resynced as up.</summary>
        public void Disable()
        {
            IsEnabled = false;
            ListenerLoop.Remove(this);
            Resync();
        }

        /// <summary>Drops what waits, and any press in this frame. For a menu that closes without having stopped time.</summary>
        public void Resync() => ResyncUntil(Time.frameCount);

        /// <summary>Call it before you act on the buttons, in case a pause has ended earlier in this frame.</summary>
        public void CatchUp()
        {
            if (ListenerLoop.IsPaused && IsEnabled && Time.timeScale > 0f)
            {
                Resync();
            }
        }

        internal bool Hears(int button) => sources[button].IsFound;

        internal void ResyncUntil(int frame)
        {
            deafUntil = Math.Max(deafUntil, frame);
            for (int i = 0; i < sources.Count; i++)
            {
                ResyncButton(i);
            }
        }

        internal void Run(Phase phase, bool isNewFrame)
        {
            Before?.Invoke(phase);
            if (phase != Phase.FixedEnd)
            {
#if USE_ACTIONS
                Actions.Refresh();
                Bind();
                HearActions(default);
#else
                Bind();
#endif
            }
            if (isNewFrame)
            {
                HearInputManager();
            }
            // Not in Enable: a script that has just added the component may be about to assign an action.
            for (int i = 0; phase == Phase.FrameEnd && i < sources.Count; i++)
            {
                sources[i].WarnIfUnknown(Owner);
            }
            After?.Invoke(phase);
        }

#if USE_ACTIONS
        /// <summary>Hands over what the actions did since the last look.</summary>
        internal void HearActions(Cause cause)
        {
            for (int i = 0; i < sources.Count; i++)
            {
                ButtonSource source = sources[i];
                if (!source.ActionHasMoved)
                {
                    continue;
                }
                if (source.IsMovedBy(cause))
                {
                    Move(i, !source.WasDown, cause);
                }
                else
                {
                    ResyncButton(i);
                }
            }
        }
#endif

        private void HearInputManager()
        {
            for (int i = 0; i < sources.Count; i++)
            {
                ButtonSource source = sources[i];
                if (!source.ReadsInputManager)
                {
                    continue;
                }
                // One frame may hold a release and a press, in either order.
                if (source.WentDownThisFrame)
                {
                    Move(i, false, default);
                    Move(i, true, default);
                }
                if (!source.IsDown)
                {
                    Move(i, false, default);
                }
            }
        }

        private void Bind()
        {
            for (int i = 0; i < sources.Count; i++)
            {
                if (sources[i].Bind(Actions))
                {
                    ResyncButton(i);
                }
            }
        }

        private void Move(int button, bool down, Cause cause)
        {
            // The owner may have disabled or cleared us on hearing of another change.
            if (!IsEnabled || button >= sources.Count || sources[button].WasDown == down)
            {
                return;
            }
            sources[button].WasDown = down;
            if (Time.frameCount <= deafUntil)
            {
                resyncButton(button, down);
            }
            else if (!(down && RespectUI && sources[button].IsPressOnUI(cause)))
            {
                setButton(button, down);
            }
        }

        private void ResyncButton(int button)
        {
            ButtonSource source = sources[button];
            source.WasDown = IsEnabled && source.IsDown;
            resyncButton(button, source.WasDown);
        }
    }
}
