#if ENABLE_INPUT_SYSTEM
using UnityEngine;
using UnityEngine.InputSystem;

namespace Leeway.Samples
{
    /// <summary>
    /// Add this to an object in a new scene, and press Play. It makes a floor and two players on one
    /// keyboard: A, D and W, and the arrows. A game would make the actions and the prefab in the editor.
    /// </summary>
    public sealed class TwoPlayers : MonoBehaviour
    {
        private static InputActionAsset MakeActions()
        {
            var actions = ScriptableObject.CreateInstance<InputActionAsset>();
            InputActionMap map = actions.AddActionMap("Player");
            InputAction jump = map.AddAction("Jump", InputActionType.Button), run = map.AddAction("Run");
            foreach (var (scheme, left, right, up) in new[] { ("Letters", "a", "d", "w"), ("Arrows", "leftArrow", "rightArrow", "upArrow") })
            {
                actions.AddControlScheme(scheme).WithRequiredDevice<Keyboard>();
                jump.AddBinding("<Keyboard>/" + up, groups: scheme);
                run.AddCompositeBinding("1DAxis").With("Negative", "<Keyboard>/" + left, scheme).With("Positive", "<Keyboard>/" + right, scheme);
            }
            return actions;
        }

        private void Start()
        {
            Transform floor = GameObject.CreatePrimitive(PrimitiveType.Cube).transform;
            (floor.position, floor.localScale) = (new Vector3(0f, -1.5f, 0f), new Vector3(20f, 1f, 4f));

            GameObject prefab = GameObject.CreatePrimitive(PrimitiveType.Capsule);
            prefab.SetActive(false);
            prefab.GetComponent<Collider>().enabled = false;
            PlayerInput input = prefab.AddComponent<PlayerInput>();
            input.actions = MakeActions();
            input.defaultActionMap = "Player";
            prefab.AddComponent<CoopPlayer>();

            // Each PlayerInput has its own copy of the actions, and each JumpInput finds its player's "Jump".
            prefab.transform.position = new Vector3(-2f, 0f, 0f);
            PlayerInput.Instantiate(prefab, controlScheme: "Letters", pairWithDevice: Keyboard.current);
            prefab.transform.position = new Vector3(2f, 0f, 0f);
            PlayerInput.Instantiate(prefab, controlScheme: "Arrows", pairWithDevice: Keyboard.current);
        }
    }
}
#endif
