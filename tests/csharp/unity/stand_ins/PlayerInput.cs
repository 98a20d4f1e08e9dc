#if LEEWAY_INPUT_SYSTEM
using System.Collections.Generic;

namespace UnityEngine.InputSystem
{
    /// <summary>IS, PlayerInput.cs. Its .meta file sets the order.</summary>
    [DefaultExecutionOrder(-100)]
    public class PlayerInput : MonoBehaviour
    {
        private static readonly List<PlayerInput> Active = new List<PlayerInput>();

        [SerializeField] private InputActionAsset asset;
        [SerializeField] private string defaultMap;
        private bool initialized;

        public static IReadOnlyList<PlayerInput> all => Active;

        /// <summary>Reading this early initializes the actions early, when there is no other player to clone them for.</summary>
        public InputActionAsset actions
        {
            get
            {
                if (gameObject.activeInHierarchy)
                {
                    InitializeActions();
                }
                return asset;
            }
            set
            {
                (asset, initialized) = (value, false);
                if (IsOn)
                {
                    OnDisable();
                    OnEnable();
                }
            }
        }

        public string defaultActionMap { get => defaultMap; set => defaultMap = value; }
        public InputActionMap currentActionMap { get; private set; }

        /// <summary>Some later versions give even the first player a copy.</summary>
        internal bool AlwaysClones { get; set; }
        internal InputActionAsset Asset { set => asset = value; }
        internal InputDevice Device { get; set; }
        internal string Scheme { get; set; }

        public static PlayerInput Instantiate(GameObject prefab, int playerIndex = -1, string controlScheme = null, int splitScreenIndex = -1, InputDevice pairWithDevice = null)
        {
            PlayerInput player = prefab.Clone().GetComponent<PlayerInput>();
            (player.Scheme, player.Device) = (controlScheme, pairWithDevice);
            player.gameObject.SetActive(true);
            return player;
        }

        public void SwitchCurrentActionMap(string mapNameOrId)
        {
            currentActionMap?.Disable();
            currentActionMap = asset.Maps.Find(map => map.name == mapNameOrId);
            currentActionMap?.Enable();
        }

        private void InitializeActions()
        {
            if (!initialized && (AlwaysClones || Active.Exists(other => other != this && other.asset == asset)))
            {
                asset = asset.Clone();
            }
            initialized = true;
        }

        private void OnEnable()
        {
            InitializeActions();
            (asset.Device, asset.Scheme) = (Device, Scheme);
            SwitchCurrentActionMap(defaultMap);
            Active.Add(this);
        }

        private void OnDisable()
        {
            Active.Remove(this);
            currentActionMap?.Disable();
            (currentActionMap, initialized) = (null, false);
        }
    }
}
#endif
