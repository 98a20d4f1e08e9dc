#if LEEWAY_UI
using System.Collections.Generic;

namespace UnityEngine.EventSystems
{
    public abstract class BaseRaycaster : MonoBehaviour { }

    public class PhysicsRaycaster : BaseRaycaster { }

    public struct RaycastResult
    {
        public BaseRaycaster module;
    }

    public class PointerEventData
    {
        public PointerEventData(EventSystem eventSystem) { }

        public Vector2 position { get; set; }
    }

    /// <summary>A screen with UI left of x = 100, and a collider in the world from there to 200.</summary>
    public class EventSystem : MonoBehaviour
    {
        private readonly BaseRaycaster canvas = new GraphicRaycaster(), camera = new PhysicsRaycaster();

        public static EventSystem current { get; set; }

        public void RaycastAll(PointerEventData eventData, List<RaycastResult> raycastResults)
        {
            raycastResults.Clear();
            if (eventData.position.x < 200)
            {
                raycastResults.Add(new RaycastResult { module = eventData.position.x < 100 ? canvas : camera });
            }
        }

        private sealed class GraphicRaycaster : BaseRaycaster { }
    }
}
#endif
