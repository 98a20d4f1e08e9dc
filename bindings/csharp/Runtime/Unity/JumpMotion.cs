using System;
using UnityEngine;

namespace Leeway
{
    /// <summary>
    /// A character's whole vertical motion, from a height and a time. Turn the body's own gravity
    /// off, and give it the speed that <see cref="Step"/> returns.
    /// </summary>
    [AddComponentMenu("Leeway/Jump Motion")]
    [RequireComponent(typeof(JumpInput))]
    public sealed class JumpMotion : MonoBehaviour
    {
        [Tooltip("Settings that other prefabs use too. They take the place of the ones below.")]
        public ArcSettingsAsset sharedSettings;

        /// <summary>A field that changes, also in play, sets its own property of the arc and no other.</summary>
        public ArcSettings settings = new ArcSettings();

        [Tooltip("The scene view draws a held and a tapped jump at this speed, along the object's red axis.")]
        public float previewRunSpeed = 6f;

        [NonSerialized] private JumpArc arc;
        [NonSerialized] private SettingsFollower follower;
        [NonSerialized] private JumpInput input;

        /// <summary>The arc. It is made on first use in each Play, and after a domain reload.</summary>
        public JumpArc Arc
        {
            get
            {
                if (arc == null)
                {
                    arc = ArcSettings.NewArc();
                    follower = new SettingsFollower(arc.Set);
                }
                follower.Follow(Settings, this);
                return arc;
            }
        }

        /// <summary>The jump of the JumpInput on this object.</summary>
        public Jump Jump => (input != null ? input : input = GetComponent<JumpInput>()).Jump;

        /// <summary>What the latest step decided.</summary>
        public JumpResult Result { get; private set; }

        private ArcSettings Settings => sharedSettings != null ? sharedSettings.settings : settings;

        /// <summary>Steps the jump and the arc, and gives the upward speed for this tick.</summary>
        /// <param name="delta">The tick's length in seconds.</param>
        /// <param name="speed">The body's upward speed, after whatever a floor, a ceiling or the game did to it.</param>
        /// <param name="grounded">Standing on a surface and not moving away from it.</param>
        /// <param name="wall">Touching a wall that may be jumped from.</param>
        /// <param name="blocked">No jump may start now (a dash, a stun). A press waits as usual.</param>
        /// <param name="landingSoon">The ground is close below, so an early press should not cost an air jump.</param>
        public float Step(float delta, float speed, bool grounded, bool wall = false, bool blocked = false, bool landingSoon = false)
        {
            double next = speed;
            Result = Jump.Step(Arc, delta, ref next, grounded, wall, blocked, landingSoon);
            return (float)next;
        }

        /// <summary>A spring of this height. Says whether it spent a waiting press.</summary>
        public bool Launch(float height) => Jump.Launch(Arc, height);

        /// <summary>A stomp or a pogo, of this height if the button is held. Says whether it spent a waiting press.</summary>
        public bool Bounce(float height) => Jump.Bounce(Arc, height);

        /// <summary>Resets the jump and the arc, for a respawn.</summary>
        public void Respawn()
        {
            Jump.Reset();
            Arc.Reset();
            Result = default;
        }

        private void OnDestroy()
        {
            arc?.Dispose();
            (arc, Result) = (null, default);
        }

#if UNITY_EDITOR
        private void OnDrawGizmosSelected() =>
            ArcGizmo.Draw(arc != null ? Arc : null, Settings, transform.position, transform.right * previewRunSpeed);
#endif
    }
}
