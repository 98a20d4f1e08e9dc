#if LEEWAY_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
#define USE_ACTIONS
#endif

using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;

namespace Leeway
{
    /// <summary>
    /// A character's moves, fed from the player's input. It keeps its own time, so a script only calls
    /// <see cref="Take"/>. Disable it for a dialogue or a cutscene: what is pressed meanwhile never counts.
    /// </summary>
    [AddComponentMenu("Leeway/Moves Input")]
    [DefaultExecutionOrder(-100)]
    public sealed class MovesInput : MonoBehaviour
    {
        [Tooltip("The first is the highest. Patterns name input actions, or Input Manager buttons.")]
        public List<MoveEntry> moves = new List<MoveEntry>();

        [Tooltip("Settings that other prefabs use too. They take the place of the ones below.")]
        public MoveSettingsAsset sharedSettings;

        /// <summary>A field that changes, also in play, sets that setting of the moves and no other.</summary>
        public MoveSettings settings = new MoveSettings();

        [Tooltip("The move asked for last wins, and the order only breaks ties.")]
        public bool newestWins;

        [Tooltip("Only for a name in a pattern that should stand for an action of another name or asset.")]
        public List<InputButton> buttons = new List<InputButton>();

#if USE_ACTIONS
        [Tooltip("The player to hear, if it is neither on this object nor above it.")]
        public UnityEngine.InputSystem.PlayerInput player;
#endif

        [Tooltip("A click or a touch on the UI is no press.")]
        public bool respectUI = true;

        // Recompiling in play would restore some private fields, and not others.
        [NonSerialized] private MoveList list;
        [NonSerialized] private SettingsFollower follower;
        [NonSerialized] private UnsteppedTime untaken;
        [NonSerialized] private InputListener listener;
        [NonSerialized] private (InputButton Button, string Name)[] ownButtons;
        [NonSerialized] private int heardButtons, steppedFrame;
        [NonSerialized] private bool hasChanges, wasNewestWins;
        [NonSerialized] private Move lastAllowed;

        /// <summary>The moves that are fed, for snapshots and <see cref="Moves.Clear"/>. Do not step it or add to it.</summary>
        public Moves Moves
        {
            get
            {
                FollowFields();
                return Current.Moves;
            }
        }

        /// <summary>The list, once it has seen all that is known of the input.</summary>
        private MoveList Current
        {
            get
            {
                if (list == null || list.Count != moves.Count)
                {
                    FollowFields();
                }
                listener?.CatchUp();
                if (untaken.EndPause())
                {
                    // Game time ran on meanwhile, so a resync alone would leave a held key its release.
                    list.Moves.Clear();
                    Resync();
                }
                if (hasChanges)
                {
                    Step();
                }
                return list;
            }
        }

        private IEnumerable<string> KnownNames => buttons.Select(button => button?.name).Concat(Listener.Actions.Names);

        private InputListener Listener => listener ??= new InputListener(this, SetButton, ResyncButton) { Before = Prepare, After = Finish };

        /// <summary>The move of that name, to combine with | into the allowed ones.</summary>
        public Move this[string name] => Current.Find(name);

        /// <summary>Adds a move below the others. A bad pattern throws, names the word, and changes nothing.</summary>
        public Move Add(string name, string pattern)
        {
            FollowFields();
            var entry = new MoveEntry { name = name, pattern = pattern };
            Move added = list.Add(entry, KnownNames);
            moves.Add(entry);
            FollowFields();
            return added;
        }

        /// <summary>
        /// The name of the allowed move that the player asked for, which is then spent; or null. Call it on every tick.
        /// While the time scale is 0 it gives null, and moves wait.
        /// </summary>
        public string Take(Move allowed = Move.All)
        {
            string taken = Current.Take(UnlessStopped(lastAllowed = allowed));
            untaken.OnStep(Time.deltaTime);
            return taken;
        }

        /// <summary>The name that <see cref="Take"/> would give. Spends nothing.</summary>
        public string Peek(Move allowed = Move.All) => Current.NameOf(list.Moves.Peek(UnlessStopped(allowed)));

        /// <summary>Whether the last presses of the move's latest take are all still down.</summary>
        public bool IsHeld(string name) => Current.LatestTake(name) is Move move && list.Moves.IsHeld(move);

        /// <summary>For how many real seconds they are, or were, all down. For a charge's strength.</summary>
        public float HeldTime(string name) => Current.LatestTake(name) is Move move ? (float)list.Moves.HeldTime(move) : 0f;

        /// <summary>Why each move would or would not come from the latest <see cref="Take"/>, and the recent presses.</summary>
        public string Explain() => Current.Explain(lastAllowed);

        /// <summary>Drops the waiting moves, and any press in this frame. For a menu that closes without having stopped time.</summary>
        public void Resync() => listener?.Resync();

        /// <summary>What is wrong with the list. It touches nothing, so that it can run in edit mode.</summary>
        internal List<string> FindFaults()
        {
            using var trial = new MoveList();
            IEnumerable<string> names = buttons.Select(button => button?.name).Concat(list?.Buttons ?? new List<string>());
            List<string> faults = moves.Select(entry => trial.TryAdd(entry, names)).Where(fault => fault != null).ToList();
            for (int i = 0; list != null && listener.IsEnabled && i < heardButtons; i++)
            {
                faults.AddRange(listener.Hears(i) ? Array.Empty<string>() : new[] { $"There is no input called \"{list.Buttons[i]}\"." });
            }
            return faults;
        }

        private static Move UnlessStopped(Move allowed) => Time.timeScale > 0f ? allowed : Move.None;

        // The list is built later, since a PlayerInput may not have its actions yet.
        private void OnEnable()
        {
            DescribeListener();
            Listener.Enable();
        }

        private void OnDisable() => listener?.Disable();

        // With scene reload off, the next Play uses this very object again.
        private void OnDestroy()
        {
            list?.Dispose();
            (list, listener) = (null, null);
        }

        private void SetButton(int button, bool down)
        {
            list.Moves.SetButton(button, down);
            hasChanges = true;
        }

        private void ResyncButton(int button, bool down) => list.Moves.ResyncButton(button, down);

        private void Prepare(Phase phase)
        {
            if (list == null || phase == Phase.FrameStart)
            {
                FollowFields();
            }
        }

        private void Finish(Phase phase)
        {
            untaken.AtEndOf(phase);
            if (phase == Phase.FrameStart)
            {
                Step();
            }
        }

        // One step for each frame, since fixed steps stop in hit-stop and fingers do not. A take in
        // FixedUpdate brings it forward, with the previous frame's length.
        private void Step()
        {
            bool isNewFrame = steppedFrame != Time.frameCount;
            if (isNewFrame || hasChanges)
            {
                (steppedFrame, hasChanges) = (Time.frameCount, false);
                list.Moves.Step(isNewFrame ? ListenerLoop.RealDelta : 0, isNewFrame ? ListenerLoop.GameDelta : 0);
            }
        }

        private void DescribeListener()
        {
            Listener.RespectUI = respectUI;
#if USE_ACTIONS
            Listener.Player = player;
#endif
        }

        private void FollowFields()
        {
            DescribeListener();
            if (list == null || !list.IsStartOf(moves) || !ButtonsAreTheSame())
            {
                Restart();
            }
            follower.Follow(sharedSettings != null ? sharedSettings.settings : settings, this);
            if (wasNewestWins != newestWins)
            {
                list.Moves.NewestWins = wasNewestWins = newestWins;
            }
            while (list.Count < moves.Count)
            {
                if (list.TryAdd(moves[list.Count], KnownNames) is string fault)
                {
                    Debug.LogWarning(fault, this);
                }
            }
            for (; heardButtons < list.Buttons.Count; heardButtons++)
            {
                listener.Add(ButtonCalled(list.Buttons[heardButtons]));
            }
        }

        private InputButton ButtonCalled(string name) =>
            buttons.Find(button => MoveList.AreAlike(button?.name, name)) ?? new InputButton { name = name };

        private void Restart()
        {
            (list ??= new MoveList()).Clear();
            listener.Clear();
            untaken = new UnsteppedTime(this);
            (follower, ownButtons) = (new SettingsFollower(list.Set), buttons.Select(button => (button, button?.name)).ToArray());
            (heardButtons, steppedFrame, hasChanges, wasNewestWins, lastAllowed) = (0, -1, false, false, Move.All);
        }

        private bool ButtonsAreTheSame()
        {
            bool same = ownButtons.Length == buttons.Count;
            for (int i = 0; same && i < ownButtons.Length; i++)
            {
                same = ownButtons[i] == (buttons[i], buttons[i]?.name);
            }
            return same;
        }
    }
}
