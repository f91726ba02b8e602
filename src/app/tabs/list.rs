/// Writes out, from the list of tabs, the types that have a variant or a field for each.
macro_rules! tabs {
    ($($tab:ident { folder: $folder:ident, link: $link:literal, label: $label:literal })*) => {
        use yew::{Html, html};

        use super::action::Action;
        use super::context::UpdateContext;

        /// Prints and parses as its name in links.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::VariantArray)]
        pub(crate) enum Tab {
            $(#[strum(serialize = $link)] $tab),*
        }

        #[derive(Clone, Debug, PartialEq, Eq)]
        pub(crate) enum TabMessage {
            $($tab($folder::Message)),*
        }

        /// Every tab keeps its model while another is in view.
        #[derive(Clone, Default)]
        pub(crate) struct Tabs {
            $(pub $folder: $folder::Model),*
        }

        impl Tab {
            pub fn label(self) -> &'static str {
                match self { $(Self::$tab => $label),* }
            }
        }

        impl Tabs {
            pub fn get(&self, tab: Tab) -> &dyn TabModel {
                match tab { $(Tab::$tab => &self.$folder),* }
            }

            pub fn get_mut(&mut self, tab: Tab) -> &mut dyn TabModel {
                match tab { $(Tab::$tab => &mut self.$folder),* }
            }

            pub fn update(&mut self, message: TabMessage, context: &mut UpdateContext) {
                match message { $(TabMessage::$tab(message) => self.$folder.update(message, context)),* }
            }

            pub fn view(&self, tab: Tab) -> Html {
                match tab { $(Tab::$tab => html! { <$folder::View model={self.$folder.clone()} /> }),* }
            }
        }

        $(impl From<$folder::Message> for Action {
            fn from(message: $folder::Message) -> Self {
                Self::Tab(TabMessage::$tab(message))
            }
        })*
    };
}

pub(super) use tabs;
