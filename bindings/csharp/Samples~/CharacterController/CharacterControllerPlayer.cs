using UnityEngine;

namespace Leeway.Samples
{
    /// <summary>A CharacterController moves in Update, so the step runs there, after JumpInput.</summary>
    [RequireComponent(typeof(CharacterController), typeof(JumpInput))]
    public sealed class CharacterControllerPlayer : MonoBehaviour
    {
        public float jumpSpeed = 8f;
        public float gravity = 25f;

        // Pressing down keeps isGrounded true, even at frame rates where gravity alone moves less
        // than the controller's Min Move Distance.
        private const float StickSpeed = -2f;

        private CharacterController controller;
        private JumpInput input;
        private float verticalSpeed;

        private void Awake()
        {
            controller = GetComponent<CharacterController>();
            input = GetComponent<JumpInput>();
        }

        private void Update()
        {
            bool grounded = controller.isGrounded && verticalSpeed <= 0f;
            JumpResult result = input.Jump.Step(Time.deltaTime, grounded);
            if (result.Jumped || grounded)
            {
                verticalSpeed = result.Jumped ? jumpSpeed : StickSpeed;
            }
            verticalSpeed -= gravity * (result.IsCut && verticalSpeed > 0f ? 2.5f : 1f) * Time.deltaTime;
            controller.Move(new Vector3(0f, verticalSpeed * Time.deltaTime, 0f));
        }
    }
}
