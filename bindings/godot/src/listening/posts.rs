//! Keeps a listener in each viewport that some node needs, and in no other.

use godot::prelude::*;

use super::listener::LeewayListener;
use super::route::Route;
use super::ticker;
use crate::engine::find;

struct Post {
    viewport: InstanceId,
    listener: Option<InstanceId>,
    /// The ticker hears this window's events.
    connected: bool,
}

#[derive(Default)]
pub struct Posts(Vec<Post>);

impl Posts {
    pub fn cover(&mut self, route: Route) {
        for viewport in [route.gate, route.window, route.native] {
            if !self.0.iter().any(|post| post.viewport == viewport) {
                self.0.push(Post { viewport, listener: None, connected: false });
            }
        }
        let unconnected = |post: &&mut Post| post.viewport == route.native && !post.connected;
        if let Some(post) = self.0.iter_mut().find(unconnected) {
            post.set_connected(true);
        }
    }

    pub fn keep_only(&mut self, routes: &[Route]) {
        self.0.retain_mut(|post| {
            let needs = |it: &Route| [it.gate, it.window, it.native].contains(&post.viewport);
            let needed = routes.iter().any(needs);
            if !needed {
                post.set_connected(false);
                post.listener.and_then(find::<Node>).inspect(|it| it.clone().queue_free());
            }
            needed
        });
    }

    /// A script may free a listener with all the other children.
    pub fn vacate(&mut self, listener: InstanceId) {
        for post in &mut self.0 {
            post.listener.take_if(|id| *id == listener);
        }
    }

    /// Makes the listeners that are lacking, and gives each with its viewport.
    #[inline]
    pub fn fill(&mut self) -> Vec<(Gd<Node>, Gd<Node>)> {
        let vacant = self.0.iter_mut().filter(|post| post.listener.is_none());
        let filled = vacant.filter_map(|post| {
            let viewport = find::<Node>(post.viewport)?;
            let listener = LeewayListener::create(post.viewport);
            post.listener = Some(listener.instance_id());
            Some((listener, viewport))
        });
        filled.collect()
    }
}

impl Post {
    fn set_connected(&mut self, connected: bool) {
        let (Some(mut window), Some(ticker)) = (find::<Object>(self.viewport), ticker::get())
        else {
            return;
        };
        let callable = ticker.callable("_hear").bind(vslice![self.viewport]);
        match (std::mem::replace(&mut self.connected, connected), connected) {
            (false, true) => drop(window.connect("window_input", &callable)),
            (true, false) => window.disconnect("window_input", &callable),
            _ => {}
        }
    }
}
