using UnityEngine;
#if !ENABLE_LEGACY_INPUT_MANAGER
using UnityEngine.InputSystem;
#endif

namespace Leeway.Samples
{
    /// <summary>Runs with WASD or the left stick, and jumps. A CharacterController moves in Update, so the step runs there.</summary>
    [RequireComponent(typeof(CharacterController), typeof(JumpMotion))]
    public sealed class CharacterControllerPlayer : MonoBehaviour
    {
        public float runSpeed = 6f;

        private CharacterController controller;
        private JumpMotion motion;
        private float upSpeed;

        private static Vector2 RunInput()
        {
#if ENABLE_LEGACY_INPUT_MANAGER
            return new Vector2(Input.GetAxisRaw("Horizontal"), Input.GetAxisRaw("Vertical"));
#else
            Vector2 run = Gamepad.current?.leftStick.ReadValue() ?? default;
            if (Keyboard.current is Keyboard keys)
            {
                run.x += keys.dKey.ReadValue() - keys.aKey.ReadValue();
                run.y += keys.wKey.ReadValue() - keys.sKey.ReadValue();
            }
            return run;
#endif
        }

        private void Awake()
        {
            controller = GetComponent<CharacterController>();
            motion = GetComponent<JumpMotion>();
            upSpeed = 0f;
            // At a high frame rate gravity moves less than the default, and isGrounded would flicker.
            controller.minMoveDistance = 0f;
        }

        private void Update()
        {
            Vector2 run = Vector2.ClampMagnitude(RunInput(), 1f);
            upSpeed = motion.Step(Time.deltaTime, upSpeed, controller.isGrounded && upSpeed <= 0f);
            CollisionFlags hit = controller.Move(new Vector3(run.x * runSpeed, upSpeed, run.y * runSpeed) * Time.deltaTime);
            if ((hit & (upSpeed > 0f ? CollisionFlags.Above : CollisionFlags.Below)) != 0)
            {
                upSpeed = 0f;
            }
        }
    }
}
