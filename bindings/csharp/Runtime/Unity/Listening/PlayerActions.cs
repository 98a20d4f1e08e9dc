#if LEEWAY_INPUT_SYSTEM && ENABLE_INPUT_SYSTEM
using System;
using System.Collections.Generic;
using System.Linq;
using UnityEngine;
using UnityEngine.InputSystem;

namespace Leeway
{
    /// <summary>The actions that a component should hear: its PlayerInput's, or else the project's.</summary>
    internal sealed class PlayerActions
    {
        private readonly Component owner;
        private PlayerInput above;
        private bool searchAgain;
        private InputActionAsset playersCopy;

        internal PlayerActions(Component owner) => this.owner = owner;

        internal PlayerInput Chosen { get; set; }

        /// <summary>Rises when the answers below change.</summary>
        internal int Version { get; private set; }

        internal bool HasPlayer => Player != null;

        /// <summary>The PlayerInput is disabled, as a remote player's is, or gone. Nobody else's input may stand in.</summary>
        internal bool PlayerIsAway { get; private set; }

        /// <summary>The names of the actions that are known by now.</summary>
        internal IEnumerable<string> Names
        {
            get
            {
                PlayerInput player = Chosen != null ? Chosen : owner.GetComponentInParent<PlayerInput>();
                InputActionAsset asset = player != null && PlayerInput.all.Contains(player) ? player.actions : ProjectWide;
                return asset != null ? asset.Select(action => action.name) : Array.Empty<string>();
            }
        }

        private PlayerInput Player => Chosen != null ? Chosen : above;

        private static InputActionAsset ProjectWide =>
#if LEEWAY_PROJECT_ACTIONS && UNITY_2022_3_OR_NEWER
            InputSystem.actions;
#else
            null;
#endif

        /// <summary>
        /// Safe in OnEnable. Reading PlayerInput.actions there is not: before the players are
        /// enabled, it would leave them all with one asset, uncloned.
        /// </summary>
        internal void Restart() =>
            (above, searchAgain, playersCopy, PlayerIsAway) = (owner.GetComponentInParent<PlayerInput>(), true, null, false);

        internal void Refresh()
        {
            if (searchAgain)
            {
                (above, searchAgain) = (owner.GetComponentInParent<PlayerInput>(), false);
            }
            PlayerInput player = Player;
            bool isHere = player != null && player.isActiveAndEnabled;
            bool isAway = !isHere && (player != null || playersCopy is not null || PlayerIsAway);
            InputActionAsset copy = isHere ? player.actions : null;
            if (isAway != PlayerIsAway || !ReferenceEquals(copy, playersCopy))
            {
                (PlayerIsAway, playersCopy) = (isAway, copy);
                Version++;
            }
        }

        /// <summary>The player's copy of the action, or else the action itself.</summary>
        internal InputAction ForReference(InputActionReference reference)
        {
            InputAction original = reference != null ? reference.action : null;
            InputAction copy = original != null && playersCopy != null ? playersCopy.FindAction(original.id) : null;
            // A player with an action map decides which of its actions are on.
            if (copy == null || Player.currentActionMap == null)
            {
                (copy ?? original)?.Enable();
            }
            return copy ?? original;
        }

        internal InputAction OfPlayer(string name) => Find(playersCopy, name);

        internal InputAction OfProject(string name) => playersCopy == null ? Find(ProjectWide, name) : null;

        /// <summary>Where several maps have the name, Unity's template keeps the game's actions in "Player".</summary>
        private static InputAction Find(InputActionAsset asset, string name)
        {
            name = name?.Trim().Trim('/');
            if (asset == null || string.IsNullOrEmpty(name))
            {
                return null;
            }
            return asset.FindAction("Player/" + name) ?? asset.FindAction(name);
        }
    }
}
#else
using System.Collections.Generic;
using UnityEngine;

namespace Leeway
{
    /// <summary>Without the Input System there are no players and no actions.</summary>
    internal sealed class PlayerActions
    {
        internal PlayerActions(Component _)
        {
        }

        internal int Version { get; }

        internal bool HasPlayer { get; }

        internal IEnumerable<string> Names { get; } = System.Array.Empty<string>();
    }
}
#endif
