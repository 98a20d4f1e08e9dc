using System;
using System.Linq;
using System.Runtime.InteropServices;
using static Leeway.Tests.Program;

namespace Leeway.Tests
{
    /// <summary>State as a value: snapshots, copies and tokens.</summary>
    [Suite]
    internal static class Values
    {
        public static void SnapshotsAreBlittableAndHaveTheLibrarysSize()
        {
            static int Size<T>() where T : unmanaged, IEquatable<T>
            {
                GCHandle.Alloc(new T[1], GCHandleType.Pinned).Free();
                return MemoryMarshal.AsBytes(new T[1].AsSpan()).Length;
            }
            Expect((Size<JumpSnapshot>(), Size<ArcSnapshot>(), Size<TunerSnapshot>()), (Jump.SnapshotSize, JumpArc.SnapshotSize, Tuner.SnapshotSize));
            Expect((Size<ButtonSnapshot>(), Size<FlagSnapshot>(), Size<MovesSnapshot>()), (ButtonBuffer.SnapshotSize, Flag.SnapshotSize, Moves.SnapshotSize));
        }

        public static void SnapshotsCompareByTheirBytesWithoutGarbage()
        {
            var (one, other) = (new Flag(), new Flag());
            one.Save(out FlagSnapshot first);
            other.Save(out FlagSnapshot same);
            other.CurrentValue = true;
            other.Save(out FlagSnapshot changed);
            Expect((first == same, first.Equals((object)same), first != changed, first.Checksum == changed.Checksum), (true, true, true, false));
            // FNV-1a of "LWF", 1 and ten zeros.
            Expect(first.Checksum, 174622205u);
            Expect(Garbage(() => _ = first == same && first.Checksum != 0), 0);
        }

        public static void ACopyHasTheStateAndTheSettingsAndGoesItsOwnWay()
        {
            var (jump, copy) = (new Jump { AirJumps = 2 }, new Jump());
            copy.SetButton(false);
            jump.SetButton(true);
            copy.CopyFrom(jump);
            copy.SetButton(false);
            Expect((copy.Step(0.02, false).ToString(), copy.AirJumpsLeft), ("Air, IsCut", 1));
            Expect((jump.IsPressWaiting, jump.AirJumpsLeft), (true, 2));
            jump.Dispose();
            Expect(Throws<ObjectDisposedException>(() => copy.CopyFrom(jump)).ObjectName, "Jump");
        }

        public static void ATokenCrossesTheNetworkWithItsSnapshot()
        {
            var (client, server) = (new ButtonBuffer(() => 0), new ButtonBuffer(() => 0));
            client.ChangeState(true);
            ulong sent = (ulong)client.Consume(1).Token;
            client.Save(out ButtonSnapshot snapshot);
            server.Load(snapshot);
            Expect((server.IsStillHeld((PressToken)sent), server.IsStillHeld(PressToken.None)), (true, false));
            server.ChangeState(false);
            Expect(server.IsStillHeld((PressToken)sent), false);
        }

        public static void TheRollbackRecipeEndsWhereThePeerDoes()
        {
            bool[] truth = Enumerable.Range(0, 20).Select(tick => tick >= 3 && tick < 9).ToArray();
            using Character peer = new Character(), predicted = new Character();
            Character.State confirmed = predicted.Save();
            foreach (bool down in truth)
            {
                peer.Tick(down);
                predicted.Tick(false);
            }
            Expect((peer.Save().Height > 1, predicted.Save().Checksum == peer.Save().Checksum), (true, false));
            predicted.RollBack(confirmed, truth);
            Expect(predicted.Save().Checksum, peer.Save().Checksum);
        }

        public static void PlaytestsAreSavedAndMerged()
        {
            var (run, loaded, total) = (new Tuner(), new Tuner(), new Tuner());
            var jump = new Jump { Tuner = run };
            jump.SetButton(true);
            jump.Step(0.02, true);
            run.Save(out TunerSnapshot saved);
            loaded.Load(saved);
            total.CopyFrom(loaded);
            total.Merge(loaded);
            Expect(total.Count(TunerCount.GroundJumps), 2);
            ExpectRefusals(("other", "itself", () => total.Merge(total)));
        }
    }
}
