using System;
using System.Linq;
using Leeway.Samples;
using UnityEngine;
using static Leeway.Tests.Program;
using static Leeway.Tests.Rig;

namespace Leeway.Tests
{
    /// <summary>The samples, and JumpMotion under them.</summary>
    [Suite]
    internal static class Bodies
    {
        public static void BothSamplesRunAndReachTheirHeightAtEveryRate()
        {
            foreach (float frame in new[] { 1f / 30, 1f / 60, 1f / 144, 1f / 1000 })
            {
                EachSample(player =>
                {
                    Time.fixedDeltaTime = frame;
                    Frames(30, frame);
                    Key(true);
                    Key(true, "<Keyboard>/d");
                    ExpectNear(Peak(player, frame), 2, 0.02);
                    ExpectNear(player.transform.position.x, 6 * 1.5, 6 * 3 * frame);
                    Key(false);
                    Tap();
                    ExpectNear(Peak(player, frame), 0.8, 0.02);
                });
            }
        }

        public static void ASpringAndAStompReachTheirHeightAfterACutJump() => EachSample(player =>
        {
            JumpMotion motion = player.GetComponent<JumpMotion>();
            Tap();
            Frames(5);
            float from = player.transform.position.y;
            motion.Launch(5);
            ExpectNear(Peak(player), from + 5, 0.05);
            motion.Bounce(3);
            ExpectNear(Peak(player), 3 * 0.4, 0.03);
            motion.Launch(5);
            motion.Respawn();
            Expect(Peak(player), 0);
        });

        public static void TheSamplesWorkOnASecondPlay() => EachSample(player =>
        {
            Engine.Stop();
            Play();
            Key(true);
            ExpectNear(Peak(player), 2, 0.02);
        });

        public static void ACeilingStartsTheFallAtOnce()
        {
            Component player = Start<CharacterControllerPlayer>();
            player.GetComponent<CharacterController>().Ceiling = 0.5f;
            Key(true);
            Frames(15);
            Expect(player.transform.position.y, 0);
        }

        public static void AWallIsNoGround()
        {
            Component player = Start<Rigidbody2DPlayer>(each => each.transform.position = new Vector3(0, 50, 0));
            player.GetComponent<Rigidbody2D>().TouchesWall = true;
            Key(true);
            Frames(3);
            Expect(player.GetComponent<Rigidbody2D>().Velocity.y < 0, true);
        }

        public static void AScriptWithItsOwnGravityJumpsLowerOnATap()
        {
            Component player = Start<OwnPhysicsPlayer>();
            Tap();
            float tapped = Peak(player);
            Key(true);
            Expect((tapped > 0.5f, tapped < Peak(player) / 2), (true, true));
        }

        private static void EachSample(Action<Component> test)
        {
            test(Start<CharacterControllerPlayer>());
            ExpectLogged();
            test(Start<Rigidbody2DPlayer>());
            ExpectLogged();
        }

        /// <summary>The greatest height in the next second and a half.</summary>
        private static float Peak(Component player, float frame = 0.02f) => Enumerable.Range(0, (int)(1.5f / frame)).Max(_ =>
        {
            Engine.Frame(frame);
            return player.transform.position.y;
        });
    }
}
