#if ENABLE_INPUT_SYSTEM
using UnityEngine;
using UnityEngine.InputSystem;

namespace Leeway.Samples
{
    /// <summary>Runs and jumps by the actions of the PlayerInput beside it.</summary>
    [RequireComponent(typeof(CharacterController), typeof(JumpMotion))]
    public sealed class CoopPlayer : MonoBehaviour
    {
        public float runSpeed = 6f;

        private CharacterController controller;
        private JumpMotion motion;
        private InputAction run;
        private float upSpeed;

        // Not Awake: a PlayerInput gets its own actions only when it is enabled.
        private void Start()
        {
            (controller, motion) = (GetComponent<CharacterController>(), GetComponent<JumpMotion>());
            run = GetComponent<PlayerInput>().actions.FindAction("Run");
            controller.minMoveDistance = 0f;
        }

        private void Update()
        {
            upSpeed = motion.Step(Time.deltaTime, controller.isGrounded ? 0f : upSpeed, controller.isGrounded);
            controller.Move(new Vector3(run.ReadValue<float>() * runSpeed, upSpeed, 0f) * Time.deltaTime);
        }
    }
}
#endif
